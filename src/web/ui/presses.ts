import { visible } from './focus.ts';

const DOUBLE_PRESS_MS = 350;
const SLOW_DOUBLE_PRESS_MS = 600;
const FINGER_PX = 20;
const TAKES_ENTER = 'a[href], button, summary, select, textarea, form input, [role="button"], input[type="file"]';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

let isSwallowing = false;

/** Swallows a `pointerdown`, and the click that would end it on whatever is under it by then. */
function swallowPress(down: PointerEvent): void {
  swallow(down);
  isSwallowing = true;
}

/** `spent` means that the press has done all that its spot should: it skipped a show, or made a move. */
let lastClick: { event: MouseEvent; target: Element; spent: boolean } | undefined;
let lastKey: { event: KeyboardEvent; spent: boolean } | undefined;

/** Swallows a press that skips a show. If it comes twice, the second does not act on what the first uncovered. */
export function spendPress(event: PointerEvent | KeyboardEvent): void {
  if (event instanceof PointerEvent) {
    swallowPress(event);
    lastClick = { event, target: event.target as Element, spent: true };
  } else {
    swallow(event);
    if (lastKey) lastKey.spent = true;
  }
}

/** Whether this press is on the spot of the last click, and soon after it. */
export function repeatsLastClick(down: PointerEvent, withinMs: number = DOUBLE_PRESS_MS): boolean {
  if (!lastClick) return false;
  const { timeStamp, clientX, clientY } = lastClick.event;
  return (
    Math.hypot(down.clientX - clientX, down.clientY - clientY) < FINGER_PX && down.timeStamp - timeStamp < withinMs
  );
}

/** The first of two taps was spent, or closed a dialog or a card, so the second would land on whatever came next. */
function fallsThrough(down: PointerEvent): boolean {
  const isInGame = (down.target as Element).closest('.play, .cover') !== null;
  const isDone = lastClick?.spent || !lastClick?.target.isConnected;
  return isInGame && isDone && repeatsLastClick(down, SLOW_DOUBLE_PRESS_MS);
}

/** The first of two quick keys was spent, opened or closed a dialog, or sent the focus from a move to the board. */
function isSecondKey(event: KeyboardEvent): boolean {
  if (!lastKey || event.timeStamp - lastKey.event.timeStamp >= DOUBLE_PRESS_MS) return false;
  const [first, second] = [lastKey.event.target, event.target] as [Element, Element];
  const isOnBoard =
    first.matches('.primary') && second.matches('[role="grid"] [data-autofocus]') && !first.closest('.cover');
  return lastKey.spent || isOnBoard || first.closest('dialog') !== second.closest('dialog');
}

/** A held key presses once, and so does a double press that would act on what its first half brought up. */
function onKeyDown(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || (event.key === ' ' && (event.target as Element).matches('button'));
  if (presses && (event.repeat || isSecondKey(event))) swallow(event);
  else lastKey = presses ? { event, spent: false } : undefined;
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

function onPointerDown(down: PointerEvent): void {
  isSwallowing = false;
  lastKey = undefined;
  // A mouse counts its clicks. A touch does not.
  if (down.pointerType !== 'mouse' && fallsThrough(down)) swallowPress(down);
}

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  // A click by a key or a screen reader has no `detail`, and ends no `pointerdown`.
  if ((isSwallowing && event.detail > 0) || isSecondPress(event)) swallow(event);
  else if (!target.closest('dialog, .cover-card, .game-card, .primary, [data-once]')) lastClick = undefined;
  else lastClick = { event, target, spent: target.closest('.play :is(.primary, [data-once])') !== null };
  isSwallowing = false;
}

export function watchPresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  // A second click does not move the focus either, but a word can still be selected.
  addEventListener(
    'mousedown',
    (event) => isSecondClick(event) && !(event.target as Element).closest('.sheet') && event.preventDefault(),
    true,
  );
  addEventListener('keydown', onKeyDown, true);
  // Enter presses the primary button, unless it means something where the focus is.
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.defaultPrevented || event.isComposing) return;
    if ((event.target as Element).closest(TAKES_ENTER)) return;
    event.preventDefault();
    visible('.primary')?.click();
  });
}
