import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

/** One sheet of paper, and the darker one that shades it. */
export interface Paint {
  base: string;
  shade: string;
  light: string;
}

export const INK: string = '#22223b';
export const CREAM: string = '#fff8ec';
export const teal: Paint = { base: '#2fb8b0', shade: '#1b8b91', light: '#9beadb' };
export const orange: Paint = { base: '#f5813c', shade: '#cf5a28', light: '#ffc894' };
export const steel: Paint = { base: '#59628a', shade: '#343a5e', light: '#b8c1dd' };
export const berry: Paint = { base: '#d6336a', shade: '#8e1a45', light: '#f794b2' };
export const gold: Paint = { base: '#ffc83d', shade: '#c9820f', light: '#ffeaa8' };
export const biscuit: Paint = { base: '#ffe2a0', shade: '#d9953f', light: '#fff3d1' };

/** A star around the origin. */
export const STAR: string = 'm0-17 5 11 12 1-9 8 3 12-11-6-11 6 3-12-9-8 12-1z';

interface CutProps {
  d: string;
  paint: Paint;
  /** How far the lit side is shifted over the shade. */
  lit: readonly [number, number];
  /** Details, trimmed to the shape. */
  children?: ComponentChildren;
}

/** A cut-paper form with one crescent of shade. */
export function Cut({ d, paint, lit, children }: CutProps): JSX.Element {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        <path d={d} fill={paint.shade} />
        <path d={d} fill={paint.base} transform={`translate(${lit.join(' ')})`} />
        {children}
      </g>
    </>
  );
}

export function Line({ d, color, width }: { d: string; color: string; width: number }): JSX.Element {
  return <path d={d} fill="none" stroke={color} stroke-width={width} stroke-linecap="round" stroke-linejoin="round" />;
}

export function Dot({ x, y, r, fill }: { x: number; y: number; r: number; fill: string }): JSX.Element {
  return <circle cx={x} cy={y} r={r} fill={fill} />;
}

export function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

interface NumeralProps {
  x: number;
  y: number;
  /** The room that it has. A long number is written smaller. */
  width: number;
  children: string;
}

export function Numeral({ x, y, width, children }: NumeralProps): JSX.Element {
  const size = width * Math.min(0.55, 1.62 / children.length);
  return (
    <text
      x={x}
      y={y}
      font-size={size}
      font-weight="700"
      text-anchor="middle"
      dominant-baseline="central"
      fill="#5e2f0e"
    >
      {children}
    </text>
  );
}
