import type { JSX } from 'preact';
import { Line, Mirrored, Oval, type Placing, placed, times } from './draw.tsx';

/** Each plant grows upward from the origin. */

const LEAF = 'M0,0C-16,-12 -14,-36 0,-50 14,-36 16,-12 0,0';
const LEAFLETS = 'M0,0Q-30,2 -52,-26 -18,-28 0,0 18,-28 52,-26 30,2 0,0';
const PETAL = 'M0,0C-16,-8 -9,-21 0,-21 9,-21 16,-8 0,0';

export function Leaf({ fill, ...at }: Placing & { fill: string }): JSX.Element {
  return <path d={placed(LEAF, at)} fill={fill} />;
}

export function Monstera({ fill, vein }: { fill: string; vein: string }): JSX.Element {
  return (
    <Mirrored>
      <path
        d="M-1-16C20 12 62 0 72-34L34-44l42-4q4-16 0-32L32-74l40-20q-5-16-15-28l-35 20 26-31Q28-154-1-168z"
        fill={fill}
      />
      <Line d="M0 40v-190M0-30q26 10 48 6M0-50q30-12 58-13M0-76q26-20 50-28M0-104l22-30" color={vein} width={3} />
    </Mirrored>
  );
}

export function Fern({ fill }: { fill: string }): JSX.Element {
  const leaflets = times(11, (index) =>
    placed(LEAFLETS, { x: index ** 2 * 0.5, y: -30 - index * 17, turn: index * 3, size: 1.15 - index * 0.065 }),
  );
  return (
    <>
      <Line d="M0 0q-4-120 58-212" color={fill} width={5} />
      <path d={leaflets.join('')} fill={fill} />
    </>
  );
}

const bracts = (d: string): string =>
  times(6, (index) => placed(d, { y: -66 - index * 24, size: 1.1 - index * 0.11, flip: index % 2 === 0 })).join('');

export const heliconia: JSX.Element = (
  <>
    <Line d="M0 0v-190" color="#b81f4b" width={6} />
    <path d={bracts('M-2,8C24,12 44,-8 54,-36 36,-22 18,-16 -2,-16z')} fill="#ee3a5c" />
    <Line d={bracts('M2,-16Q30,-16 54,-36')} color="#ffd83f" width={4} />
  </>
);

/** The one plant that hangs. */
export function Vine({ leaves }: { leaves: number }): JSX.Element {
  return (
    <>
      <Line d={`M0 0q12 15 0 30${'t0 30'.repeat(leaves - 1)}`} color="#2f8a4c" width={4} />
      {times(leaves, (index) => (
        <Leaf
          key={index}
          y={30 + index * 30}
          turn={index % 2 ? 130 : -130}
          size={0.55}
          fill={index % 3 ? '#58b85c' : '#8ed363'}
        />
      ))}
    </>
  );
}

export function Blossom({ color, x, y }: { color: string; x: number; y: number }): JSX.Element {
  return (
    <>
      <path d={times(5, (petal) => placed(PETAL, { x, y, turn: petal * 72 + x })).join('')} fill={color} />
      <Oval x={x} y={y} r={6} fill="#ffd83f" />
    </>
  );
}
