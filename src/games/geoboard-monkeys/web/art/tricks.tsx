import type { JSX } from 'preact';
import { bunch } from './Bananas.tsx';
import { At, clump, INK, Line, Mirrored, Oval } from './draw.tsx';
import { MonkeyHead } from './MonkeyHead.tsx';
import { Blossom } from './plants.tsx';

/** What the eagle tries, drawn in its own square: its eyes are 78 above the middle, and its talons 130 below. */

const binoculars = (
  <At x={-5} y={-78}>
    <Line d="M-20 0h40" color={INK} width={18} />
    <Mirrored>
      <Oval x={33} r={31} fill={INK} />
      <Oval x={33} r={25} fill="#8fdcf5" />
      <Oval x={31} y={4} r={15} fill="#e9a21a" />
      <Oval x={31} y={4} r={10} fill={INK} />
      <Line d="M38-17q9 3 12 11" color="#fff" width={5} />
    </Mirrored>
  </At>
);

const bush = (
  <>
    <path d={`M0 44${clump(96, 70, 12)}M0-138${clump(52, 22, 8, 2)}`} fill="#1f7a52" />
    <path d={`M-6 32${clump(82, 56, 11, 4)}M-4-144${clump(42, 16, 7, 5)}`} fill="#4fae5c" />
    <Blossom x={-40} y={20} color="#ff6b93" />
    <Blossom x={36} y={56} color="#fff6df" />
    <Blossom x={22} y={-152} color="#ff6b93" />
  </>
);

const bait = (
  <>
    <Line d="M50 124-130 96" color="#96603a" width={10} />
    <Line d="M-128 97v50" color="#fff" width={4} />
    <At x={-98} y={186} size={1.15}>
      {bunch}
    </At>
  </>
);

const cloud = (
  <>
    <path d={`M0 52${clump(150, 62, 10, 3)}`} fill="#c9d3e6" />
    <path d={`M-6 38${clump(138, 50, 9, 6)}`} fill="#fff" />
  </>
);

const umbrella = (
  <At x={14} y={-140} turn={10}>
    <Line d="M0-84V20" color={INK} width={7} />
    <path d="M-130 0C-110-96 110-96 130 0q-32-22-65 0Q32-22 0 0q-32-22-65 0-32-22-65 0" fill="#ee3a5c" />
    <path d="M0-72Q-56-56-65 0-32-22 0 0zM0-72Q100-70 130 0 98-22 65 0 56-56 0-72" fill="#ffd83f" />
  </At>
);

const net = (
  <>
    <Line d="M50 118-100 140" color="#96603a" width={10} />
    <path d="M-196 150q10 92 60 86t38-96" fill="#ffffff88" />
    <Line d="M-196 150q10 92 60 86t38-96m-74 26 14 66m22-66v70m22-76-6 60m-70-34h90m-76 26h66" color="#fff" width={4} />
    <ellipse cx="-147" cy="146" rx="50" ry="19" fill="none" stroke="#ee3a5c" stroke-width="9" />
  </>
);

const mask = (
  <At x={-4} y={-68} size={1.2} turn={-7}>
    <Line d="M-20 40-34 130" color="#96603a" width={8} />
    <MonkeyHead mood="eager" />
  </At>
);

const lantern = (
  <At x={28} y={190}>
    <Oval r={110} fill="#fff3a02e" />
    <Oval r={70} fill="#fff3a055" />
    <Line d="M-16-36q16-46 32 0" color="#c98a2a" width={6} />
    <path d="M-24-28h48l6 58h-60z" fill="#ffe66b" />
    <path d="M0-18q20 26 0 38-20-12 0-38" fill="#fff" />
    <Line d="M-26-32h52M-32 33h64" color="#c98a2a" width={12} />
  </At>
);

export type Trick = 'binoculars' | 'bush' | 'bait' | 'cloud' | 'umbrella' | 'net' | 'mask' | 'lantern';

export const tricks: Record<Trick, JSX.Element> = { binoculars, bush, bait, cloud, umbrella, net, mask, lantern };
