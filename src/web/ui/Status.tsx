import { type ComponentChildren, createPortal, type JSX } from 'preact';

/** The middle of the top bar. */
export const statusSlot: HTMLElement = Object.assign(document.createElement('div'), { className: 'status' });

/** Puts a page's status in the top bar: beside the title when there is room, and in a row of its own on a phone. */
export function Status({ children }: { children: ComponentChildren }): JSX.Element {
  return createPortal(children, statusSlot);
}
