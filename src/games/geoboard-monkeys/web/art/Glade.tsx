import type { JSX } from 'preact';
import { At, clump, Layer, Line, scatter, times } from './draw.tsx';
import { Blossom, Leaf } from './plants.tsx';
import { forest } from './Trees.tsx';

/** Places all round the clearing, `out` beyond its edge, each with the way that is outward. */
function rim(out: number, count: number): { x: number; y: number; turn: number }[] {
  return times(count, (index) => {
    const along = -70 + ((index + 0.5) / count) * 1130;
    return [
      { x: along - 20, y: -60 - out, turn: 0 },
      { x: 1052 + out, y: along + 20, turn: 90 },
      { x: along - 20, y: 1106 + out, turn: 180 },
      { x: -112 - out, y: along + 20, turn: 270 },
    ];
  }).flat();
}

function bushes(out: number, size: number, seed: number): string {
  return rim(out, 13)
    .map(
      ({ x, y }, index) =>
        `M${Math.round(x)} ${Math.round(y)}${clump(size + scatter(index + seed) * 14, size + scatter(index * 3 + seed) * 12, 7, index + seed)}`,
    )
    .join('');
}

/** The ground's edge wanders a little, as if cut with scissors. */
const GROUND = `M-70-62${'q56-14 112-2t112 2'.repeat(5)}q14 8 12 50${'q10 56 0 109t0 109'.repeat(5)}q0 36-44 34${'q-55 10-109 2t-109-2'.repeat(5)}q-40 0-38-44${'q-10-55 0-109t0-109'.repeat(5)}q2-40 46-40z`;

/** Every other square between the trees is mown, so that steps and areas can be counted. */
const MOWN = times(100, (index) =>
  (index + Math.floor(index / 10)) % 2 ? '' : `M${(index % 10) * 100} ${Math.floor(index / 10) * 100}h100v100h-100z`,
).join('');

const GRID = times(11, (index) => `M0 ${index * 100}h1000M${index * 100} 0v1000`).join('');

const CORNERS = [
  { x: -104, y: -52, turn: -45 },
  { x: 1058, y: -56, turn: 45 },
  { x: 1064, y: 1098, turn: 135 },
  { x: -100, y: 1096, turn: 225 },
];

/** A fan of leaves and flowers, for a corner that no numeral needs. */
const posy = (
  <>
    {[-105, 105, -62, 62, -22, 22].map((turn, index) => (
      <Leaf key={turn} turn={turn} size={1.5} fill={index < 2 ? '#2f9d5f' : index < 4 ? '#58b85c' : '#8ed363'} />
    ))}
    <Blossom x={-24} y={-2} color="#fff6df" />
    <Blossom x={16} y={-8} color="#ff6b93" />
  </>
);

/** The clearing that the trees stand in: a hedge, pale ground, and the numbers of the rows and columns. */
export function Glade({ box }: { box: string }): JSX.Element {
  return (
    <Layer box={box} class="gm-glade">
      <path d={bushes(14, 50, 40)} fill="var(--hedge-light, #58b872)" />
      <path d={bushes(2, 46, 20)} fill="var(--hedge, #1f7a58)" />
      <path d={GROUND} fill="var(--ground, #f8ecc0)" stroke="#0b3b3455" stroke-width="18" paint-order="stroke" />
      <path d={MOWN} fill="var(--mown, #efe0a8)" />
      <Line d={GRID} color="#5b451c1f" width={3} />
      {forest}
      {CORNERS.map((corner) => (
        <At key={corner.turn} {...corner}>
          {posy}
        </At>
      ))}
      <g class="gm-axes">
        {times(11, (index) => [
          <text key="x" x={index * 100} y={1080}>
            {index}
          </text>,
          <text key="y" x={-76} y={1000 - index * 100}>
            {index}
          </text>,
        ])}
      </g>
    </Layer>
  );
}
