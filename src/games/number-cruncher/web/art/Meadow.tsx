import type { JSX } from 'preact';
import { Dot, gold, Line, times } from './paper.tsx';

/** Scatters things over the grass, the same way each time. */
function scatter(count: number, stride: number, thing: JSX.Element): JSX.Element[] {
  return times(count, (index) => (
    <g transform={`translate(${(index * stride) % 1600} ${24 + ((index * 53) % 124)})`}>{thing}</g>
  ));
}

export const meadow: JSX.Element = (
  <svg class="nc-meadow" viewBox="0 0 1600 150" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path d="M0 60q300-40 700 0t900-14v104H0z" fill="#a3cf74" />
    {scatter(26, 373, <path d="M-9 0-14-13-5-6 0-20 5-6l9-7L9 0z" fill="#76b05c" />)}
    {scatter(
      17,
      589,
      <>
        <Line d="M30-15h0m5 4h0m-2 6h0m-6 0h0m-2-6h0" color="#fff" width={7} />
        <Dot x={30} y={-9} r={3} fill={gold.base} />
      </>,
    )}
  </svg>
);
