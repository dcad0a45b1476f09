import type { JSX } from 'preact';
import { At, clump, Line } from './draw.tsx';
import { Vine } from './plants.tsx';

const STEM = 'M0 0q-14 200 6 420t-6 700M0 150Q-50 110-66 30M-4 190Q56 130 70 30';

/** It hangs from the origin, and reaches well below any scene. */
export const stem: JSX.Element = (
  <>
    <Line d={STEM} color="#6f4229" width={34} />
    <At x={-5}>
      <Line d={STEM} color="#96603a" width={20} />
    </At>
  </>
);

/** A treetop in gold flower, for a monkey to sit on at the origin. */
export const crown: JSX.Element = (
  <>
    <At x={-92} y={40}>
      <Vine leaves={4} />
    </At>
    <path d={`M0 26${clump(132, 60, 12)}`} fill="#1f7a52" />
    <path d={`M-4 10${clump(122, 54, 11, 4)}`} fill="#37a35f" />
    <path d={`M-6-6${clump(92, 40, 9, 8)}`} fill="#f0a81c" />
    <path d={`M-10-14${clump(80, 32, 9, 2)}`} fill="#ffd44d" />
  </>
);
