// What is built of wood. Each piece rests on the bare tree, so that any of them may come first.
import type { JSX } from 'preact';
import { At, Line, Mirrored, Oval, times } from '../../art/draw.tsx';
import { MonkeyHead } from '../../art/MonkeyHead.tsx';
import { Resident, wood } from './tree.tsx';

const LAMPLIGHT = '#ffe98a';

function Window({ x, y, r }: { x: number; y: number; r: number }): JSX.Element {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill={LAMPLIGHT} stroke={wood.dark} stroke-width="5" />
      <Line d={`M${x - r} ${y}h${2 * r}M${x} ${y - r}v${2 * r}`} color={wood.dark} width={3} />
    </>
  );
}

/** The outlines of the three rooms, which are chalked on the tree until they are built. */
export const plans: Record<'cabin' | 'hut' | 'tower', string> = {
  cabin: 'M214 370v-92h-26l112-88 112 88h-26v92z',
  hut: 'M76 228v-58H62q20-56 66-68 46 12 66 68h-14v58z',
  tower: 'M436 222v-98h-14l52-76 52 76h-14v98z',
};

export const cabin: JSX.Element = (
  <At x={300} y={370}>
    <path d="M-86 0v-100l86-62 86 62V0z" fill="#f2b661" />
    <Line d="M-84-20H84M-84-42H84M-84-64H84M-84-86H84" color="#d18f45" width={3} />
    <path d="M-86-78v-22l86-62 86 62v22L0-136z" fill="#6f422944" />
    <Mirrored>
      <path d="M-1-186Q50-132 118-96q-6 18-24 10-12 10-26-6-16 4-24-14-16 2-22-16-14 0-23-16z" fill="#d93a52" />
      <path d="M-1-186Q50-132 118-96 50-112-1-160z" fill="#ff6b6b" />
      <Window x={56} y={-52} r={17} />
    </Mirrored>
    <path d="M-25 0v-52a25 25 0 0 1 50 0V0z" fill="#2f9fb0" stroke={wood.dark} stroke-width="5" />
    <path d="M0-64l10 13L0-38l-10-13zM0-118l13 20h-26z" fill={LAMPLIGHT} />
    <Oval x={14} y={-28} r={4} fill={LAMPLIGHT} />
  </At>
);

export const hut: JSX.Element = (
  <At x={128} y={228}>
    <path d="M-50 0q-10-34 0-66H50q10 32 0 66z" fill="#5cc8d6" />
    <path d="M30 0q10-34 0-66h20q10 32 0 66z" fill="#3aa5bd" />
    <circle cy="-28" r="23" fill={LAMPLIGHT} stroke={wood.dark} stroke-width="5" />
    <At y={-25} size={0.33}>
      <MonkeyHead mood="eager" />
    </At>
    <Mirrored>
      <path d="M-1-128Q46-116 68-56l-15-5-8 9-12-9-10 8-11-9-13 8z" fill="#f0a81c" />
      <path d="M-1-128q36 9 57 46l-14-4-8 7-11-8-12 7-13-7z" fill="#ffd44d" />
    </Mirrored>
    <Line d="M-58 2H58" color={wood.plank} width={10} />
  </At>
);

export const tower: JSX.Element = (
  <At x={474} y={222}>
    <path d="M-38 0v-100h76V0z" fill="#ffe3c2" />
    <path d="M22 0v-86h-60v-14h76V0z" fill="#efbd96" />
    <Line d="M-38-34h76M-36-2l36-32 36 32" color={wood.bark} width={5} />
    <Window x={0} y={-62} r={16} />
    <path d="M-54-96Q-16-128 0-176q16 48 54 80Q0-84-54-96" fill="#8a68ee" />
    <path d="M0-176q16 48 54 80-16 4-32 5Q6-130 0-176" fill="#6b49d0" />
    <Oval y={-178} r={7} fill="#ffd83f" />
    <Line d="M-48 2h96" color={wood.plank} width={10} />
  </At>
);

export const lookout: JSX.Element = (
  <At x={300} y={160}>
    <Resident x={-14} y={-30} pose="cheer" mood="joy" />
    <path d="M-54-44H54L42 0q-42 10-84 0z" fill={wood.plank} />
    <Line d="M-28-40l5 42M0-40V3m28-43-5 42" color={wood.bark} width={3} />
    <Line d="M-54-44H54M-45-10q45 10 90 0" color={wood.pale} width={8} />
  </At>
);

export const railing: JSX.Element = (
  <At x={300} y={368}>
    <Mirrored>
      <Line d={times(7, (post) => `M${38 + post * 22} 0v-26`).join('')} color="#fff6df" width={6} />
      <Line d="M36-27h136" color="#ee3a5c" width={7} />
    </Mirrored>
  </At>
);

export const ladder: JSX.Element = (
  <>
    <Line d="M200 388q-8 100 0 204m36-204q-8 100 0 204" color={wood.dark} width={5} />
    <Line d={times(8, (rung) => `M193 ${410 + rung * 24}h43`).join('')} color={wood.pale} width={8} />
  </>
);

const CHUTE = 'M462 382c70 0 76 56 30 84s-46 84 6 112';

export const slide: JSX.Element = (
  <>
    <Line d="M520 430v146" color={wood.dark} width={8} />
    <Line d={CHUTE} color="#d9542f" width={32} />
    <Line d={CHUTE} color="#ffb05e" width={19} />
    <Line d="M496 396q22 14 12 40m-44 58q-10 24 0 46" color="#fff0c4" width={4} />
    <path d="M468 592q-14-22 4-18 2-18 16-4 14-16 20 0 22-8 14 20-26 10-54 2" fill="#fff" />
  </>
);

export const door: JSX.Element = (
  <At x={300} y={584}>
    <path d="M-28 0v-44a28 28 0 0 1 56 0V0z" fill="#8a68ee" stroke={wood.pale} stroke-width="6" />
    <Line d="M-10-26v22m20-22v22" color="#6b49d0" width={3} />
    <Window x={0} y={-44} r={11} />
    <Line d="M-14 14h22m-8 14h26" color="#f3e6b4" width={10} />
  </At>
);

export const raft: JSX.Element = (
  <At x={548} y={596}>
    <Line d="M0 0v-74" color={wood.dark} width={5} />
    <path d="M4-74q34 24 36 58H4z" fill="#fffdf6" />
    <path d="M-4-60v44h-26z" fill="#ee3a5c" />
    <Line d="M-32-6h66" color={wood.plank} width={9} />
    <Line d="M-36 2h68" color={wood.bark} width={9} />
  </At>
);
