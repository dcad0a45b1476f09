import type { JSX } from 'preact';
import { berry, gold, Line } from './paper.tsx';

export function Wheel({ x, ground, radius }: { x: number; ground: number; radius: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${ground - radius}) scale(${radius / 40}) rotate(${x})`}>
      <circle r="40" fill="#2c2f4f" />
      <circle r="29" fill={berry.shade} stroke={berry.base} stroke-width="7" />
      <Line d="M-28 0h56M0-28v56m-20-48 40 40m0-40-40 40" color={berry.base} width={5} />
      <circle r="11" fill={gold.base} />
    </g>
  );
}
