import type { JSX } from 'preact';
import type { WheelEvent } from '../../rules/heist/wheel.ts';
import { BLUE, GOLD, RED, SNOW, WHITE } from './colors.ts';
import { Dog } from './Dog.tsx';
import { Neighbor } from './Neighbor.tsx';
import { Present, Suit, TwinSacks } from './props.tsx';
import { Art, At, Dot, Form, fluff, Line, Sparkle, times } from './shapes.tsx';
import type { Pose } from './Thief.tsx';

const BOX = '-60 -60 120 120';

function found(prize: JSX.Element): JSX.Element {
  return (
    <Art box={BOX} class="who-found">
      <Dot r={54} fill="#fff3c4" />
      {times(5, (spark) => (
        <At key={spark} turn={spark * 72}>
          <Sparkle y={-55} fill={GOLD[0]} />
        </At>
      ))}
      {prize}
    </Art>
  );
}

const crash = (
  <>
    <Art box={BOX}>
      <Line d="M-44 30l-10-10m12 24h-14M46 26l10-10M46 42h12" color={GOLD[0]} width={5} />
      <Form d={fluff(0, 50, 40, 6, 12)} tone={SNOW} depth={3} />
    </Art>
    <Art box={BOX} class="who-dropped">
      <Present house={2} x={-10} y={42} size={1.3} turn={24} />
    </Art>
  </>
);

const CANE = 'M-40 36 30 24c24-6 16-34-4-26';

const iceAndCane = (
  <Art box={BOX}>
    <Dot y={46} r={56} ry={13} fill={BLUE[0]} />
    <Line d="M-36 46h20m10 5h14" color={WHITE} width={3} />
    <Line d={CANE} color={WHITE} width={11} />
    <path d={CANE} fill="none" stroke={RED[0]} stroke-width="11" stroke-dasharray="8" stroke-linecap="butt" />
  </Art>
);

const flurry = (
  <>
    <Art box={BOX} class="who-flurry">
      {times(7, (flake) => (
        <At key={flake} x={flake * 14 - 42} y={12 + ((flake * 17) % 42)} size={0.8}>
          <Line d="M0-9V9M-8-4 8 4M8-4-8 4" color={WHITE} width={3} />
        </At>
      ))}
    </Art>
    <Art box={BOX}>
      <Form d={fluff(0, -24, 48, 20, 9)} tone={SNOW} depth={5} />
      <Line d="M-22-28q6 6 12 0m20 0q6 6 12 0M0-16v1" color="#5f66b8" />
    </Art>
  </>
);

/** Who or what turns up for each event, and how the thief takes it. */
export const eventScenes: Record<WheelEvent, { visitor: JSX.Element; pose: Pose }> = {
  quiet: { visitor: <Dog mood="asleep" />, pose: 'tiptoe' },
  'who-hears': { visitor: <Neighbor who="boy" mood="alarmed" />, pose: 'startled' },
  'max-barks': { visitor: <Dog mood="bark" />, pose: 'startled' },
  light: { visitor: <Neighbor who="granny" mood="drowsy" />, pose: 'startled' },
  'present-falls': { visitor: crash, pose: 'startled' },
  trips: { visitor: iceAndCane, pose: 'trip' },
  snow: { visitor: flurry, pose: 'plot' },
  snore: { visitor: <Neighbor who="boy" mood="asleep" />, pose: 'cheer' },
  'finds-suit': { visitor: found(<Suit />), pose: 'cheer' },
  'finds-sack': { visitor: found(<TwinSacks size={0.9} />), pose: 'cheer' },
};
