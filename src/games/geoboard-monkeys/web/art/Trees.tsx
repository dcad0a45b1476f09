import type { JSX } from 'preact';
import { clump, Layer, placed, scatter, times } from './draw.tsx';

/** Trees are drawn 100 apart, with (0, 10) at the origin and the middle of each crown on its point. */
const ROW = 11;

const TRUNK = 'm-6 14c1 20 0 30-11 39h11l6-4 6 5h11c-11-9-12-20-11-40z';
const PALM_TRUNK = 'm-4 10q4 24-3 43h14q3-22-2-43z';
const PERCH = 'm-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0';

/** Relative, so it may be turned but not moved. */
const FROND = 'q26,-28 45,10 -20,6 -45,-10';

function fronds(angles: readonly number[], size = 1): string {
  return angles
    .map((turn) => placed(FROND, { turn, size }) + placed(FROND, { turn: -turn, size, flip: true }))
    .join('');
}

/** Each kind's trunk, then its crown's shade, body and light. */
const kinds = {
  ceiba: [TRUNK, clump(37, 30, 10), `m-1-5${clump(33, 25, 9, 3)}`, `m-12-17${clump(15, 9, 6, 8)}`],
  fig: [TRUNK, `m0 1${clump(35, 28, 7, 20)}`, `m-1-5${clump(30, 24, 6, 31)}`, `m-9-19${clump(13, 8, 5, 40)}`],
  palm: [PALM_TRUNK, fronds([-68, -22, 22, 56]), fronds([-46, -4, 38]), fronds([-40], 0.7)],
};

const forest = times(ROW * ROW, (index) => {
  const luck = scatter(index + 7);
  const parts = luck < 0.22 ? kinds.palm : luck < 0.6 ? kinds.fig : kinds.ceiba;
  return { start: `M${(index % ROW) * 100} ${Math.floor(index / ROW) * 100}`, parts: [...parts, PERCH] };
});

/** One path holds the same part of all 121 trees, so the whole forest is five elements. */
const paths = times(5, (part) => forest.map(({ start, parts }) => start + parts[part]).join(''));

const colors = {
  green: ['#6f5a3e', '#1f7355', '#2f9162', '#4fae6c', '#a9e09a'],
  glowing: ['#6a4fd0', '#7355e6', '#9277fa', '#b7a2ff', '#f1ebff'],
};

export function Trees({ look }: { look: keyof typeof colors }): JSX.Element {
  return (
    <>
      {colors[look].map((fill, part) => (
        <path key={fill} d={paths[part]} fill={fill} />
      ))}
    </>
  );
}

/** A tree bursts into gold flower under a monkey, as a guayacán does, so the dark monkey stands out. */
export const bloom: JSX.Element = (
  <Layer box="-50 -50 100 100" class="gm-bloom">
    <path d={`M0 2${clump(44, 41, 11)}`} fill="#e89a12" />
    <path d={`M-1-2${clump(41, 38, 10, 5)}`} fill="#ffcf3f" />
    <path d={`M-2-4${clump(29, 27, 8, 9)}`} fill="#ffe88a" />
  </Layer>
);
