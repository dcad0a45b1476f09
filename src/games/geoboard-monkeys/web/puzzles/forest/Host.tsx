import './forest.css';
import type { JSX } from 'preact';
import type { Mood } from '../../../../../web/ui/puzzles/parts.ts';
import { clump, Layer, Line, Oval } from '../../art/draw.tsx';
import { EagleHead } from '../../art/EagleHead.tsx';
import { Monkey } from '../../art/Monkey.tsx';

const BOX = '0 0 300 260';

const MONKEYS = {
  ready: { pose: 'wave', mood: 'calm' },
  glad: { pose: 'cheer', mood: 'joy' },
  puzzled: { pose: 'cower', mood: 'calm' },
} as const;

const EAGLES = { ready: 'hunting', glad: 'puzzled', puzzled: 'smug' } as const;

const bushAndStump = (
  <Layer box={BOX}>
    <path d={`M226 212${clump(68, 42, 10)}`} fill="#1f7a52" />
    <path d={`M222 204${clump(58, 32, 9, 4)}`} fill="#37a35f" />
    <Line d="M196 196h0m30-10h0m24 20h0m-32 8h0" color="#ffa9c4" width={9} />
    <path d="M54 204q2 36-16 52 62 8 126 0-18-16-16-52z" fill="#96603a" />
    <Line d="M74 224v22m48-20v16m16-20 4 24" color="#6f4229" width={4} />
    <Oval x={101} y={204} r={47} tall={12} fill="#e2b477" />
  </Layer>
);

/** A monkey on a stump. The eagle spies from a bush, creeps up at a wrong answer and is sent packing by a right one. */
export function Host({ mood }: { mood: Mood }): JSX.Element {
  return (
    <div class="sp-host" data-mood={mood}>
      <Layer box="-100 -110 200 200" class="sp-spy">
        <path
          d="M-40 30C-80 0-120 10-150 50l34-4-16 26 34-8-6 26 64-10zM40 30C80 0 120 10 150 50l-34-4 16 26-34-8 6 26-64-10z"
          class="sp-wings"
        />
        <path d="M-44 20q-14 70 44 84 58-14 44-84z" fill="#2d3150" />
        <path d="M-38 74q38 50 76 0-38-14-76 0" fill="#fffdf6" />
        <EagleHead mood={EAGLES[mood]} />
      </Layer>
      {bushAndStump}
      <Monkey {...MONKEYS[mood]} seat={1} />
    </div>
  );
}
