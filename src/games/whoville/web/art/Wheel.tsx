import './wheel.css';
import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { WHEEL, WHEEL_FINDS, WHEEL_SUSPICION, type WheelEvent } from '../../rules/heist/wheel.ts';
import { CREAM, INK, LAMPLIGHT, WHITE, WOOD } from './colors.ts';
import { Art, At, Dot, Line, times } from './shapes.tsx';

const SLICE_DEGREES = 360 / WHEEL.length;
const WEDGE = 'M0 0-14.4-90.9a92 92 0 0 1 28.8 0z';
const BOX = '-102 -102 204 204';

/** Each event's sign, centered on a grid of 24. */
const signs: Record<WheelEvent, { solid?: string; line?: string }> = {
  quiet: { solid: 'M-1-9A9 9 0 1 0 9 3 8 8 0 0 1-1-9' },
  'who-hears': { line: 'M-6-2c0-10 14-10 13 0C6 3 2 3 1 7q-2 4-6 1M-1-2q2-3 3 0' },
  'max-barks': { solid: 'M-4-2h8c2-8 11-3 5 2 6 5-3 10-5 2h-8c-2 8-11 3-5-2-6-5 3-10 5-2' },
  light: { solid: 'M-3 4C-12-4-6-10 0-10S12-4 3 4z', line: 'M-2 8h4' },
  'present-falls': { solid: 'M-8-2h6.5V9H-8zM1.5-2H8V9H1.5z', line: 'M-4-8 0-5l4-3' },
  trips: { line: 'M0 0c4-3 4 5-1 4-6-2-3-11 3-10C12-3 8 10-2 9' },
  snow: { line: 'M0-9V9M-8-4.5l16 9M8-4.5l-16 9' },
  snore: { line: 'M-9 0h7l-7 8h7M1-8h8L1 1h8' },
  'finds-suit': { solid: 'M-4-9 0-6l4-3 7 6-3 5-3-2v2H-5V0l-3 2-3-5zM-5 4H5l2 6H-7z' },
  'finds-sack': { solid: 'M-5-9H5L3-5C12 2 10 9 0 9S-12 2-3-5z' },
};

/** The slice's color and its sign's: the louder the event, the hotter. */
function colorsOf(event: WheelEvent): [paper: string, ink: string] {
  const added = WHEEL_SUSPICION[event];
  if (WHEEL_FINDS[event]) return ['#9fd4ff', INK];
  if (added < 0) return ['#23794b', WHITE];
  if (added > 1) return ['#c92a5f', WHITE];
  return [added ? '#ffb9bd' : '#ece8fb', INK];
}

function Sign({ event }: { event: WheelEvent }): JSX.Element {
  const { solid, line } = signs[event];
  const [, ink] = colorsOf(event);
  return (
    <>
      {solid && <path d={solid} fill={ink} />}
      {line && <Line d={line} color={ink} width={2.8} />}
    </>
  );
}

export function EventBadge({ event }: { event: WheelEvent }): JSX.Element {
  return (
    <Art box="-16 -16 32 32" class="who-badge">
      <Dot r={16} fill={colorsOf(event)[0]} />
      <Sign event={event} />
    </Art>
  );
}

/** One arrowhead for each step of the meter, up or down. */
function arrowsOf(change: number): string {
  const head = change > 0 ? 'l4-4 4 4' : 'm0-4 4 4 4-4';
  return times(Math.abs(change), (step) => `M-4 ${step * 6.5 - 58}${head}`).join('');
}

const face = (
  <Art box={BOX}>
    <Flat box={BOX}>
      <Dot r={102} fill={WOOD[1]} />
      <Dot r={99} fill={WOOD[0]} />
      {WHEEL.map((event, slice) => (
        <At key={event + slice} turn={slice * SLICE_DEGREES}>
          <path d={WEDGE} fill={colorsOf(event)[0]} stroke={CREAM} />
          <At y={-78} size={0.86}>
            <Sign event={event} />
          </At>
          <Line d={arrowsOf(WHEEL_SUSPICION[event])} color={colorsOf(event)[1]} width={2.6} />
          <Dot x={15} y={-95} r={2.4} fill={LAMPLIGHT} />
        </At>
      ))}
    </Flat>
  </Art>
);

interface Props {
  /** The slice under the pointer, once it has been spun. */
  slice?: number;
  /** How many times it has been spun: each spin adds whole turns. */
  spins: number;
  spinning?: boolean;
}

export function Wheel({ slice, spins, spinning }: Props): JSX.Element {
  const event = spinning || slice === undefined ? undefined : WHEEL[slice];
  const degrees = spins * 720 - (slice ?? 0.5) * SLICE_DEGREES;
  return (
    <span class={spinning ? 'who-wheel who-spinning' : 'who-wheel'}>
      <span class="who-wheel-face" style={{ transform: `rotate(${degrees}deg)` }}>
        {face}
      </span>
      <Art box={BOX}>
        {event && <Line d={WEDGE} color={INK} width={3.5} />}
        <path d="M-10-110h20L0-89z" fill={INK} stroke={WHITE} stroke-width="2.5" />
        <circle r="35" fill={event ? colorsOf(event)[0] : CREAM} stroke={INK} stroke-width="3.5" />
        {event ? (
          <At size={2.3}>
            <Sign event={event} />
          </At>
        ) : (
          <Line d="M-10-9c0-14 21-14 20 0C9-2 0-2 0 6m0 12v1" color={INK} width={7} />
        )}
      </Art>
    </span>
  );
}
