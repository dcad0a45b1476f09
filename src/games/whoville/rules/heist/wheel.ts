export type WheelEvent =
  | 'quiet'
  | 'who-hears'
  | 'max-barks'
  | 'light'
  | 'present-falls'
  | 'trips'
  | 'snow'
  | 'snore'
  | 'finds-suit'
  | 'finds-sack';

/** The slices, clockwise. Like events are spread around, so that a spin is in doubt until it stops. */
export const WHEEL: readonly WheelEvent[] = [
  'quiet',
  'max-barks',
  'snow',
  'light',
  'finds-suit',
  'quiet',
  'who-hears',
  'trips',
  'max-barks',
  'snore',
  'quiet',
  'light',
  'snow',
  'present-falls',
  'finds-sack',
  'quiet',
  'max-barks',
  'trips',
  'light',
  'who-hears',
];

/** What each event adds to suspicion. */
export const WHEEL_SUSPICION: Record<WheelEvent, number> = {
  quiet: 0,
  'who-hears': 2,
  'max-barks': 1,
  light: 1,
  'present-falls': 2,
  trips: 0,
  snow: -1,
  snore: -2,
  'finds-suit': 0,
  'finds-sack': 0,
};

export const WHEEL_FINDS: Partial<Record<WheelEvent, 'suit' | 'sack'>> = { 'finds-suit': 'suit', 'finds-sack': 'sack' };

/** The wheel, counted: each event once. */
export const WHEEL_COUNTS: readonly { event: WheelEvent; slices: number; suspicion: number }[] = (
  Object.keys(WHEEL_SUSPICION) as WheelEvent[]
).map((event) => ({
  event,
  slices: WHEEL.filter((slice) => slice === event).length,
  suspicion: WHEEL_SUSPICION[event],
}));
