import './glow.css';
import type { JSX } from 'preact';
import { Layer, Line } from './draw.tsx';

/** A glowing edge, as stacked strokes. */
export function Glow({ d, weight = 1 }: { d: string; weight?: number }): JSX.Element {
  return (
    <>
      <Line d={d} color="#38e1ff33" width={54 * weight} />
      <Line d={d} color="#38e1ff66" width={34 * weight} />
      <Line d={d} color="#4de6ff" width={18 * weight} />
      <Line d={d} color="#fff" width={8 * weight} />
    </>
  );
}

export const sparkle: JSX.Element = (
  <Layer box="-10 -10 20 20" class="gm-sparkle">
    <path d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10" fill="#fff" />
  </Layer>
);
