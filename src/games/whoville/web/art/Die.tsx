import type { JSX } from 'preact';
import { INK, WHITE } from './colors.ts';
import { Art, Line } from './shapes.tsx';

const SQUARE = 'M-9-18H9q9 0 9 9V9q0 9-9 9H-9q-9 0-9-9V-9q0-9 9-9';
const CENTER = 'M0 0v.1';
const TWO = 'M-9-9v.1M9 9v.1';
const FOUR = `${TWO}M9-9v.1M-9 9v.1`;
const PIPS = [CENTER, TWO, TWO + CENTER, FOUR, FOUR + CENTER, `${FOUR}M-9 0v.1M9 0v.1`];

/** A face that fails is dark, and one that works is light. */
export function Die({ face, works }: { face: number; works: boolean }): JSX.Element {
  return (
    <Art box="-20 -20 40 40" class="who-die">
      <path d={SQUARE} fill={works ? WHITE : '#6b6685'} stroke={INK} stroke-width="2.5" />
      <Line d={PIPS[face - 1] ?? ''} color={works ? INK : WHITE} width={7.5} />
    </Art>
  );
}
