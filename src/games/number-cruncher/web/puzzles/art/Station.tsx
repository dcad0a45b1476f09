import type { JSX } from 'preact';
import { berry, CREAM, Dot, gold, INK, Line, orange, teal, times } from '../../art/paper.tsx';

const duck = (
  <>
    <Line d="M-3-5V0h4m4-5V0h4" color={orange.shade} width={2.2} />
    <path d="M-14-20q6 5 14 2 12 0 11 7T-1-3q-13-2-13-17z" fill={gold.base} stroke={gold.shade} stroke-width="1.2" />
    <Line d="M-7-13q4 6 9 1" color={gold.shade} width={1.5} />
    <path d="m11-28 9 2-9 4z" fill={orange.base} />
    <circle cx="5" cy="-25" r="8" fill={gold.base} stroke={gold.shade} stroke-width="1.2" />
    <Dot x={7} y={-27} r={1.6} fill={INK} />
  </>
);

/** Where a wagon that is in the right place delivers its biscuits. It stands on the origin. */
export const station: JSX.Element = (
  <>
    <rect x="-52" y="-96" width="104" height="92" fill="#e8b878" />
    <rect x="-44" y="-96" width="96" height="92" fill="#fde9c0" />
    <path d="M-34-4v-42a34 26 0 0 1 68 0v42z" fill={teal.light} />
    <path d="M-48-126h96l14 24H-62z" fill={teal.shade} />
    <path d="M-42-126h90l14 24H-50z" fill={teal.base} />
    {times(8, (stripe) => (
      <path key={stripe} d={`M${stripe * 16 - 64}-104h16v9a8 8 0 0 1-16 0z`} fill={stripe % 2 ? CREAM : berry.base} />
    ))}
    <Line d="M0-126v-22" color={INK} width={2.5} />
    <path d="m1-149 21 7-21 7z" fill={berry.base} />
    <rect x="-66" y="-8" width="132" height="8" rx="3" fill="#c9884a" />
    {[-1, 1].map((side) => (
      <g key={side} transform={`translate(${side * 52} -8) scale(${-side} 1)`}>
        <g class="np-hop">{duck}</g>
      </g>
    ))}
  </>
);
