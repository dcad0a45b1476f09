/** The open dialog, or else the page. */
export function topLayer(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
}

export function visible(selector: string): HTMLElement | undefined {
  return [...topLayer().querySelectorAll<HTMLElement>(selector)].find((element) => element.getClientRects().length > 0);
}

/** Puts the focus where the next press is wanted. */
export function focusBest(): void {
  (visible('[data-autofocus]') ?? visible('.primary') ?? visible('main'))?.focus({ preventScroll: true });
}

/** Whenever the page changes with the focus on no control, the focus moves to the best one. */
export function keepFocus(): void {
  new MutationObserver(() => {
    if (document.activeElement?.matches('body, main') ?? true) focusBest();
  }).observe(document.body, { childList: true, subtree: true });
}
