import { visible } from './focus.ts';

const DOUBLE_PRESS_MS = 350;
const SLOW_DOUBLE_PRESS_MS = 600;
const FINGER_PX = 20;
const TAKES_ENTER = 'a[href], button, summary, select, textarea, form input, [role="button"], input[type="file"]';

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Swallows a `pointerdown`, and the click that would end it on whatever is under it by then. */
export function swallowPress(down: PointerEvent): void {
  swallow(down);
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener('click', swallow, { ...options, once: true });
  for (const type of ['pointerdown', 'keydown', 'pointercancel']) addEventListener(type, () => over.abort(), options);
}

let lastClick: { event: MouseEvent; target: Element } | undefined;

/** Whether this press is on the spot of the last click, and soon after it. */
export function repeatsLastClick(down: PointerEvent, withinMs: number = DOUBLE_PRESS_MS): boolean {
  if (!lastClick) return false;
  const { timeStamp, clientX, clientY } = lastClick.event;
  return (
    Math.hypot(down.clientX - clientX, down.clientY - clientY) < FINGER_PX && down.timeStamp - timeStamp < withinMs
  );
}

/** The first of two presses closed a dialog or a card, so the second would land on the game or the next card. */
function fallsThrough(down: PointerEvent): boolean {
  const isInGame = (down.target as Element).closest('.play, .cover') !== null;
  return isInGame && !lastClick?.target.isConnected && repeatsLastClick(down, SLOW_DOUBLE_PRESS_MS);
}

let lastOnce: { button: Element; time: number } | undefined;

/**
 * Children press twice. The second click of a double click does nothing, even if another screen is under it by
 * then, except in a text field or inside `data-repeatable`, such as a keypad.
 */
function isSecondClick({ detail, target }: MouseEvent): boolean {
  return (
    detail > 1 && !(target as Element).closest('[data-repeatable], input:is([type="text"], :not([type])), textarea')
  );
}

/** A `data-once` button, whose press costs something, also ignores a quick second press by key or touch. */
function isSecondPress(event: MouseEvent): boolean {
  if (isSecondClick(event)) return true;
  const button = (event.target as Element).closest('[data-once]');
  if (!button) return false;
  if (button === lastOnce?.button && event.timeStamp - lastOnce.time < DOUBLE_PRESS_MS) return true;
  lastOnce = { button, time: event.timeStamp };
  return false;
}

export function watchPresses(): void {
  // A mouse counts its clicks. A touch does not.
  addEventListener(
    'pointerdown',
    (event) => event.pointerType !== 'mouse' && fallsThrough(event) && swallowPress(event),
    true,
  );
  addEventListener(
    'click',
    (event) => {
      if (isSecondPress(event)) swallow(event);
      else if ((event.target as Element).closest('dialog, .cover-card, .game-card, .primary, [data-once]'))
        lastClick = { event, target: event.target as Element };
    },
    true,
  );
  // A second click does not move the focus either, but a word can still be selected.
  addEventListener(
    'mousedown',
    (event) => isSecondClick(event) && !(event.target as Element).closest('.sheet') && event.preventDefault(),
    true,
  );
  // A held key presses once.
  addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && swallow(event), true);
  // Enter presses the primary button, unless it means something where the focus is.
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.defaultPrevented || event.isComposing) return;
    if ((event.target as Element).closest(TAKES_ENTER)) return;
    event.preventDefault();
    visible('.primary')?.click();
  });
}
