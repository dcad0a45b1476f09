import './art.css';
import type { JSX } from 'preact';
import { gold, times } from './paper.tsx';

/** The corners of one tooth: how far round it they are, and how far out. */
const TOOTH = [
  [-0.36, 15.5],
  [-0.23, 20.5],
  [0.23, 20.5],
  [0.36, 15.5],
] as const;

const OUTLINE = `M${times(8, (tooth) =>
  TOOTH.map(([turn, radius]) => {
    const angle = ((tooth + turn) * Math.PI) / 4;
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(Math.cos(angle) * radius).toFixed(1)}`;
  }),
).join()}z`;

/** A cog of radius 20 around the origin. */
export const cogShape: JSX.Element = (
  <>
    <path d={OUTLINE} fill="#ffbb24" stroke="#b56f0c" stroke-width="2" stroke-linejoin="round" />
    <circle r="7" fill="#9a5a0c" stroke={gold.light} stroke-width="4.5" />
  </>
);

/** One spare. */
export function Cog({ style }: { style?: Record<string, string | number> }): JSX.Element {
  return (
    <svg class="nc-cog" viewBox="-22 -22 44 44" style={style} aria-hidden="true">
      {cogShape}
    </svg>
  );
}
