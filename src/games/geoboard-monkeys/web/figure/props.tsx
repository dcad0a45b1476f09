// What a shape is tested with.
import type { JSX } from 'preact';
import { Line, times } from '../art/draw.tsx';

/** Its right angle is at the origin, and its edges run right and down. */
export const setSquare: JSX.Element = (
  <>
    <path d="M0 0H190L0 190zM46 46v42l42-42z" fill="#ffc83dcc" fill-rule="evenodd" stroke="#8a5200" stroke-width="6" />
    <Line
      d={`${times(5, (tick) => `M${56 + tick * 22} 0v13M0 ${56 + tick * 22}h13`).join('')}M34 0v34H0`}
      color="#8a5200"
      width={4}
    />
  </>
);

/** Where two sides meet. */
export const crash: JSX.Element = (
  <path
    d="M0-52 13-24 42-36 30-8 56 8 26 16 28 46 2 28-20 50-22 20-54 14-30-6-42-36-13-24z"
    fill="#ffd83f"
    stroke="#e0245e"
    stroke-width="7"
  />
);
