import { visible } from './focus.ts';

const DOUBLE_PRESS_MS = 350;
const TAKES_ENTER = 'a[href], button, summary, select, textarea, form input, [role="button"], input[type="file"]';

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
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
  addEventListener('click', (event) => isSecondPress(event) && swallow(event), true);
  // Nor does it move the focus, but a word can still be selected.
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
