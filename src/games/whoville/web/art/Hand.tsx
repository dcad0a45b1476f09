import type { JSX } from 'preact';
import { INK, RED, WHITE } from './colors.ts';
import { Art, Line } from './shapes.tsx';

const GLOVE = 'M-7 30V2c0-10 14-10 14 0v16q10-5 13 4 10-3 11 6 10-1 10 9c0 14-4 20-10 27H0L-21 38c-5-9 5-15 14-4z';

/** A glove that points up at what to press. */
export const hand: JSX.Element = (
  <Art box="-30 -24 76 104" class="who-hand">
    <Line d="M0-14v-7M-14-7l-6-5M14-7l6-5" color="#ffc83d" width={5} />
    <path d={GLOVE} fill={WHITE} stroke={INK} stroke-width="3.5" />
    <Line d="M7 18v13m13-9v10m11-4v7" color="#a9aee8" width={3} />
    <path d="M-3 63h37v13H-3z" fill={RED[0]} stroke={INK} stroke-width="3.5" />
  </Art>
);
