/**
 * On a slow device a scene can take a tenth of a second to draw, and a child who sees nothing presses again. So a
 * press is handled and saved at once, and painted as a ring, and what it changed is drawn in the next frame. A new
 * press has that drawn first, so that it never meets a stale screen.
 */
import { options } from 'preact';
import { topLayer } from './focus.ts';
import { afterPaint } from './paint.ts';

const LIT_MS = 140;
/** The ring widens as the press is taken. */
const TAKEN = 1.25;

const ring = Object.assign(document.createElement('div'), { className: 'press-ring' });
const held: (() => void)[] = [];
let stopWaiting: (() => void) | undefined;
let dimming: ReturnType<typeof setTimeout> | undefined;

/** Runs the job at once, unless a press is waiting to be painted. */
export function afterPress(job: () => void): void {
  if (stopWaiting) held.push(job);
  else queueMicrotask(job);
}

function hold(): void {
  stopWaiting?.();
  stopWaiting = afterPaint(release);
}

function release(): void {
  stopWaiting?.();
  stopWaiting = undefined;
  for (const job of held.splice(0)) job();
}

function dim(): void {
  ring.style.removeProperty('transform');
}

/** Only what is in a dialog can be seen over it, so the ring moves in when one opens, and out when it closes. */
export function raiseRing(): void {
  dim();
  topLayer().append(ring);
}

function light(x: number, y: number, size = 1): void {
  ring.style.transform = `translate(${x}px,${y}px) scale(${size})`;
  clearTimeout(dimming);
  dimming = setTimeout(dim, LIT_MS);
  hold();
}

function onClick({ target, detail, clientX, clientY }: MouseEvent): void {
  if (detail > 0) {
    light(clientX, clientY, TAKEN);
    return;
  }
  // A click by a key or a screen reader has no place, and no `pointerdown` ahead of it.
  const { x, y, width, height } = (target as Element).getBoundingClientRect();
  release();
  light(x + width / 2, y + height / 2, TAKEN);
}

/** Moving the focus restyles and repaints, so in a game it too follows the ring, unless it has moved since. */
function focusLater(down: MouseEvent): void {
  const button = (down.target as Element).closest<HTMLElement>('.play button');
  if (!button || down.defaultPrevented) return;
  down.preventDefault();
  const focused = document.activeElement;
  afterPress(() => {
    if (document.activeElement === focused) button.focus({ preventScroll: true, focusVisible: false });
  });
}

export function acknowledgePresses(): void {
  options.debounceRendering = afterPress;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, release, true);
  for (const type of ['pointerup', 'keydown']) addEventListener(type, hold, true);
  addEventListener('pointerdown', ({ clientX, clientY }) => light(clientX, clientY), true);
  addEventListener('mousedown', focusLater);
  addEventListener('click', onClick, true);
  raiseRing();
}
