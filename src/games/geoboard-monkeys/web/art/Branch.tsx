import type { JSX } from 'preact';
import { At, Layer, Line } from './draw.tsx';
import { Leaf, Vine } from './plants.tsx';

const BARK = '#96603a';
const BARK_SHADE = '#6f4229';
const BARK_LIGHT = '#bd8650';

/** A bough that grows rightward. It stretches to fit, and monkeys sit along the top of its box. */
export const branch: JSX.Element = (
  <Layer box="0 0 400 30" class="gm-branch" fit="none">
    <path d="M-30-26Q-6 2 60 0q170-5 330 2 10 5 0 11-170 4-310 14Q0 32-30 66z" fill={BARK_SHADE} />
    <path d="M-30-26Q-6 2 60 0q170-5 330 2 6 3 2 6-170 0-312 10Q0 20-30 40z" fill={BARK} />
    <Line d="M30 5q60 1 110-1m40 0h60m40 0 70 1" color={BARK_LIGHT} width={3} />
  </Layer>
);

export const sprig: JSX.Element = (
  <Layer box="0 -25 50 50" class="gm-sprig">
    {[20, 150, 55, 120, 88].map((turn, index) => (
      <Leaf
        key={turn}
        turn={turn}
        size={0.7 + index * 0.07}
        fill={index < 2 ? '#27935a' : index % 2 ? '#4fae5c' : '#7ccb5f'}
      />
    ))}
  </Layer>
);

/** The troop's home tree, as tall as its box. */
export const trunk: JSX.Element = (
  <Layer box="0 0 70 600" class="gm-trunk" fit="none">
    <path d="M-9-9h71C44 120 52 300 50 430q0 110 50 180H-9z" fill={BARK_SHADE} />
    <path d="M-9-9h57C32 120 42 300 38 430q0 110 36 180H-9z" fill={BARK} />
    <Line d="M12 60q-4 50 0 100m14 50v80M10 330q4 50-2 110m16 30q0 50 14 100" color={BARK_LIGHT} width={3} />
    <At x={22} y={20}>
      <Vine leaves={12} />
    </At>
  </Layer>
);
