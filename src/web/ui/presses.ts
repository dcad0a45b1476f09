// Binds all input to the gate. A control says what it is with `data-once` or `data-repeatable`.
import { visible } from './focus.ts';
import { isSecondHalf, type Press } from './gate.ts';

const CONTROLS = 'a[href], button, label, input, select, summary, textarea, [role="button"]';
const TEXT_FIELDS = 'input:is([type="text"], [type="number"], :not([type])), textarea';
const TAKES_ENTER = 'a[href], button, summary, select, textarea, form input, [role="button"], input[type="file"]';

let last: Press | undefined;
/** The pointer that went down last, and whether the click that ends it must do nothing. */
let down: { hand: Press['hand']; isSpent: boolean } = { hand: 'mouse', isSpent: false };
let skipShow: (() => void) | undefined;

/** Until it is called off, any press on the stage calls `skip` and does nothing else. */
export function skipOnPress(skip: () => void): () => void {
  skipShow = skip;
  return () => {
    if (skipShow === skip) skipShow = undefined;
  };
}

function pressOf(event: Event, hand: Press['hand'], clicks?: number): Press {
  const target = event.target as Element;
  const marked = target.closest(`[data-once], [data-repeatable], ${TEXT_FIELDS}`);
  const { clientX: x = 0, clientY: y = 0 } = event as MouseEvent;
  return {
    hand,
    time: event.timeStamp,
    control: target.closest(CONTROLS) ?? target,
    says: marked ? (marked.hasAttribute('data-once') ? 'once' : 'repeatable') : undefined,
    spot: { x, y },
    layer: target.closest('dialog'),
    clicks,
  };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const isOnShow = ({ target }: Event): boolean =>
  skipShow !== undefined && !(target as Element).closest('.top-bar, dialog');

function skip(event: Event, hand: Press['hand']): void {
  swallow(event);
  const press: Press = { ...pressOf(event, hand), says: 'once', control: skipShow };
  if (isSecondHalf(last, press)) return;
  last = press;
  skipShow?.();
}

function onPointerDown(event: PointerEvent): void {
  const hand = event.pointerType === 'mouse' ? 'mouse' : 'touch';
  // A finger is judged as it lands, before it can start a drag. A mouse counts its clicks later.
  down = { hand, isSpent: isOnShow(event) || (hand === 'touch' && isSecondHalf(last, pressOf(event, hand))) };
  if (isOnShow(event)) skip(event, hand);
  else if (down.isSpent) swallow(event);
}

/** A second click does not move the focus either, but a word can still be selected. */
function onMouseDown(event: MouseEvent): void {
  const isProse = (event.target as Element).closest('.sheet');
  if (!isProse && down.hand === 'mouse' && isSecondHalf(last, pressOf(event, 'mouse', event.detail)))
    event.preventDefault();
}

function onClick(event: MouseEvent): void {
  // A label passes its click on to its input, and a button may pass its own to a hidden one.
  const target = event.target as HTMLElement;
  const isPassedOn = last?.control instanceof HTMLLabelElement && last.control.control === target;
  if (isPassedOn || (!event.isTrusted && target.getClientRects().length === 0)) return;
  const hand = event.detail === 0 ? 'key' : down.hand;
  const press = pressOf(event, hand, hand === 'mouse' ? event.detail : undefined);
  const isSpent = hand !== 'key' && down.isSpent;
  if (isSpent || (hand !== 'touch' && isSecondHalf(last, press))) swallow(event);
  else last = press;
}

function onKeyDown(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || (event.key === ' ' && (event.target as Element).matches('button'));
  const isBrowserKey = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d)/.test(event.key);
  if (!presses) last = undefined;
  if (presses && event.repeat) swallow(event);
  else if (presses && isOnShow(event)) skip(event, 'key');
  else if (isOnShow(event)) {
    if (!isBrowserKey) swallow(event);
    skipShow?.();
  }
}

/** Enter presses the primary button, unless it means something where the focus is. */
function pressPrimary(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.defaultPrevented || event.isComposing) return;
  if ((event.target as Element).closest(TAKES_ENTER)) return;
  event.preventDefault();
  visible('.primary')?.click();
}

export function watchPresses(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('keydown', pressPrimary);
  // Whoever types between two presses means both.
  addEventListener(
    'input',
    ({ target }) => {
      if ((target as Element).matches(TEXT_FIELDS)) last = undefined;
    },
    true,
  );
}
