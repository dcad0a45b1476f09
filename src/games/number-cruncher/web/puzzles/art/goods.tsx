// The biscuits and what they are packed in. Each is drawn in a square of 40 around the origin.
import type { JSX } from 'preact';
import type { Unit } from '../../../puzzles/place-value.ts';
import { berry, biscuit, CREAM, Line, steel, teal } from '../../art/paper.tsx';

const label = (text: string, y: number, size: number, fill: string): JSX.Element => (
  <text y={y} font-size={size} font-weight="650" text-anchor="middle" fill={fill}>
    {text}
  </text>
);

export const CRUST: string = '#a5611f';

export const goods: Record<Unit, JSX.Element> = {
  1000: (
    <>
      <rect x="-18" y="-17" width="36" height="35" rx="2" fill="#7d4a2a" stroke="#cf9254" stroke-width="3" />
      <Line d="M-16-8h32M-16 9h32" color="#66391e" width={1.2} />
      <Line d="M-18-12v-5h5m26 0h5v5m0 25v5h-5m-26 0h-5v-5" color={steel.base} width={3.4} />
      {label('1000', 5, 13.5, biscuit.light)}
    </>
  ),
  100: (
    <>
      <rect x="-16" y="-8" width="32" height="27" rx="3" fill={berry.shade} />
      <rect x="-13" y="-8" width="29" height="25" rx="3" fill={berry.base} />
      <rect x="-18" y="-13" width="36" height="9" rx="3" fill={berry.light} />
      {label('100', 12, 15, '#fff')}
    </>
  ),
  10: (
    <>
      <rect x="-9" y="-15" width="18" height="34" rx="4" fill={biscuit.base} stroke={CRUST} stroke-width="1.2" />
      <Line d="M-8-11H8M-8-7H8M-8 15H8" color={biscuit.shade} width={1.2} />
      <rect x="-10.5" y="-4" width="21" height="16" rx="2" fill={teal.shade} />
      {label('10', 9, 14, CREAM)}
    </>
  ),
  1: (
    <>
      <circle cy="7" r="11" fill={biscuit.base} stroke={CRUST} stroke-width="1.5" />
      <Line d="M-4 2h0m8 2h0m-3 8h0m-6-3h0m11 1h0" color="#5e2f0e" width={2.8} />
    </>
  ),
};
