/** One press, by any hand. A screen reader's counts as a key's. */
export interface Press {
  hand: 'mouse' | 'touch' | 'key';
  time: number;
  control: unknown;
  /** `once`: pressing it costs something. `repeatable`: pressing it again and again is how it is used. */
  says?: 'once' | 'repeatable';
  spot: { x: number; y: number };
  /** The dialog that it is in, if any. */
  layer?: unknown;
  /** A mouse's own count of its clicks, where it has given one. */
  clicks?: number;
}

/** A small child's double tap is slower than a double click. */
const DOUBLE_PRESS_MS: Record<Press['hand'], number> = { mouse: 350, key: 350, touch: 600 };
const FINGER_PX = 16;

/**
 * Children press twice. Says whether a press is only the second half of the one before, and so should do nothing,
 * whatever has come under it meanwhile.
 */
export function isSecondHalf(first: Press | undefined, second: Press): boolean {
  if (first?.hand !== second.hand || (first.says === 'repeatable' && second.says === 'repeatable')) return false;
  const isQuick = second.time - first.time < DOUBLE_PRESS_MS[second.hand];
  if (second.hand === 'key') return isQuick && (first.says === 'once' || first.layer !== second.layer);
  if (isQuick && first.says === 'once' && first.control === second.control) return true;
  if (second.clicks !== undefined) return second.clicks > 1;
  return isQuick && Math.hypot(second.spot.x - first.spot.x, second.spot.y - first.spot.y) < FINGER_PX;
}
