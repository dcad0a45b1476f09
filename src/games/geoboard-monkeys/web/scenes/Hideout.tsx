import type { JSX } from 'preact';
import { At, Layer, Line } from '../art/draw.tsx';
import { Eagle } from '../art/Eagle.tsx';
import { Glow, sparkle } from '../art/glow.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { crown, stem } from '../art/treetop.tsx';
import { lookOf } from '../board/feelings.ts';
import { Actor } from './Actor.tsx';

/** Four monkeys at the corners of a parallelogram, from the farthest to the nearest. */
const CORNERS = [
  { x: 36, y: 31, size: 22 },
  { x: 7, y: 66, size: 25 },
  { x: 82, y: 55, size: 25 },
  { x: 53, y: 90, size: 26 },
];
const FIELD = 'M360 310 820 550 530 900 70 660z';
const SPARKS = [
  [14, 43],
  [57, 35],
  [42, 53],
  [27, 85],
  [74, 78],
  [58, 61],
];

const atCorners = (part: JSX.Element): JSX.Element => (
  <Layer box="0 0 1000 1000">
    {CORNERS.map(({ x, y, size }) => (
      <At key={x} x={x * 10} y={y * 10 + size * 2.6} size={size / 30}>
        {part}
      </At>
    ))}
  </Layer>
);
const [stems, crowns] = [atCorners(stem), atCorners(crown)];

const field = (
  <Layer box="0 0 1000 1000" class="gm-shield">
    <path d={FIELD} fill="#6a3fe0f2" />
    <Line d="M368 345 778 559 522 865 112 651z" color="#d79cff77" width={44} />
    <Line d="M290 660l170-200M370 690l170-200" color="#ffffff30" width={24} />
    <Glow d={FIELD} />
  </Layer>
);

/** The story in three pictures: the troop at ease, the eagle coming, the forcefield that fools it. */
export function Hideout({ moment }: { moment: 'calm' | 'afraid' | 'glad' }): JSX.Element {
  const safe = moment === 'glad';
  return (
    <>
      {stems}
      {safe && field}
      {crowns}
      {CORNERS.map(({ x, y, size }, seat) => (
        <Actor key={seat} x={x} y={y - size * 0.16} size={size}>
          <Monkey {...lookOf(moment, seat)} />
        </Actor>
      ))}
      {safe &&
        SPARKS.map(([x = 0, y = 0]) => (
          <Actor key={x} x={x} y={y} size={9}>
            {sparkle}
          </Actor>
        ))}
      {moment !== 'calm' && (
        <Actor x={72} y={16} size={25} class="gm-arriving">
          <Eagle mood={safe ? 'puzzled' : 'hunting'} />
        </Actor>
      )}
    </>
  );
}
