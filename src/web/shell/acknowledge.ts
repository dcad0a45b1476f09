/**
 * On a slow device a scene can take a tenth of a second to draw, and a child who sees nothing presses again. So a
 * press is painted first, as a ring, and its work follows in the next frame. A new press has that work done at once,
 * so that it never meets a stale screen.
 */
import { options } from 'preact';
import { topLayer } from './focus.ts';
import { afterPaint } from './paint.ts';

/** A click on a game's button, sent again once its ring has been painted. */
export class LateClick extends PointerEvent {}

const LIT_MS = 140;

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
  try {
    // A click adds its render to the end of the list.
    while (held.length > 0) held.shift()?.();
  } finally {
    stopWaiting = undefined;
  }
}

function light(x: number, y: number): void {
  if (ring.parentElement !== topLayer()) topLayer().append(ring);
  ring.style.translate = `${x}px ${y}px`;
  ring.classList.add('lit');
  clearTimeout(dimming);
  dimming = setTimeout(() => ring.classList.remove('lit'), LIT_MS);
  hold();
}

function onClick(click: MouseEvent): void {
  const target = click.target as Element;
  if (click instanceof LateClick) return;
  if (click.detail > 0) light(click.clientX, click.clientY);
  else {
    const { x, y, width, height } = target.getBoundingClientRect();
    release();
    light(x + width / 2, y + height / 2);
  }
  if (!target.closest('.play button')) return;
  click.preventDefault();
  click.stopPropagation();
  held.push(() => target.dispatchEvent(new LateClick('click', click)));
}

export function acknowledgePresses(): void {
  options.debounceRendering = afterPress;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, release, true);
  for (const type of ['pointerup', 'keydown']) addEventListener(type, hold, true);
  addEventListener('pointerdown', ({ clientX, clientY }) => light(clientX, clientY), true);
  // On the document, so that the window's guards against a double press come first.
  document.addEventListener('click', onClick, true);
  document.body.append(ring);
}
