import type { JSX } from 'preact';
import { INK, WHITE } from './colors.ts';
import { Art, Line } from './shapes.tsx';

const CENTER = 'M0 0v.1';
const TWO = 'M-9-9v.1M9 9v.1';
const FOUR = `${TWO}M9-9v.1M-9 9v.1`;
const PIPS = [CENTER, TWO, TWO + CENTER, FOUR, FOUR + CENTER, `${FOUR}M-9 0v.1M9 0v.1`];

/** A face that fails is dark, and one that works is light. */
export function Die({ face, works }: { face: number; works: boolean }): JSX.Element {
  return (
    <Art box="-20 -20 40 40" class="who-die">
      <rect
        x="-18.5"
        y="-18.5"
        width="37"
        height="37"
        rx="9"
        fill={works ? WHITE : '#6b6685'}
        stroke={INK}
        stroke-width="2.5"
      />
      <Line d={PIPS[face - 1] ?? ''} color={works ? INK : WHITE} width={7.5} />
    </Art>
  );
}
