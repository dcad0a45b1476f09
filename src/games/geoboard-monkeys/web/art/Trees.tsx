import './trees.css';
import type { JSX } from 'preact';
import { clump, Layer, Line, scatter, times } from './draw.tsx';

/** Trees are drawn 100 apart, with (0, 10) at the origin and the middle of each crown on its point. */
const ROW = 11;

const SHADOW = 'm-19 43a25 7 0 1 0 50 0a25 7 0 1 0-50 0';
const TRUNK = 'm-4 12c1 14 0 23-8 32h8l4-3 4 3h8c-8-9-9-18-8-32z';
const TRUNK_SHADE = 'm1 12c0 16 0 24 3 32h8c-8-9-9-18-8-32z';

/** Each kind's crown, as its shade, its body and its light. Crowns are small, so that the ground shows between them. */
const kinds = [
  { name: 'ceiba', crown: [clump(26, 21, 9), `m-2-4${clump(22, 17, 8, 3)}`, `m-10-13${clump(8, 5, 5, 8)}`] },
  { name: 'fig', crown: [clump(23, 22, 6, 20), `m-2-4${clump(19, 18, 6, 20)}`, `m-9-14${clump(7, 5, 4, 40)}`] },
  { name: 'cedar', crown: [clump(24, 23, 12, 50), `m-2-3${clump(20, 20, 11, 9)}`, `m-10-13${clump(7, 6, 6, 2)}`] },
];

const trees = times(ROW * ROW, (index) => ({
  start: `M${(index % ROW) * 100} ${Math.floor(index / ROW) * 100}`,
  kind: kinds[Math.floor(scatter(index + 7) * kinds.length)],
}));

/** One path holds the same part of many trees, so the whole forest is a few elements. */
const onEach = (part: string, some = trees): string => some.map(({ start }) => start + part).join('');

const PARTS = ['shade', 'body', 'light'];

/** The 121 trees, each with a bright point in its crown. trees.css colors them, by the hour and inside a forcefield. */
export const forest: JSX.Element = (
  <>
    <path d={onEach(SHADOW)} class="gm-shadow" />
    <path d={onEach(TRUNK)} class="gm-bark" />
    <path d={onEach(TRUNK_SHADE)} fill="#0003" />
    {kinds.map((kind) => {
      const some = trees.filter((tree) => tree.kind === kind);
      return kind.crown.map((part, index) => (
        <path key={part} d={onEach(part, some)} class={`gm-${kind.name} gm-crown-${PARTS[index]}`} />
      ));
    })}
    <Line d={onEach('h0')} color="#0a2f3077" width={21} />
    <Line d={onEach('h0')} color="var(--point, #fffbe6)" width={15} />
  </>
);

/** A tree bursts into gold flower under a monkey, as a guayacán does. */
export const bloom: JSX.Element = (
  <Layer box="-50 -50 100 100" class="gm-bloom">
    <path d={`M0 0${clump(32, 28, 10)}`} fill="#e07f0e" />
    <path d={`M-2-4${clump(28, 24, 9, 5)}`} fill="#ffc431" />
    <path d={`M-12-14${clump(10, 7, 5, 9)}`} fill="#ffe88a" />
  </Layer>
);
