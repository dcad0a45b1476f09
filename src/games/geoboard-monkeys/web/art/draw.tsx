/** The few strokes that all of the rainforest is drawn with. */
import type { ComponentChildren, JSX } from 'preact';

export const INK: string = '#22223b';

/** A hand that points, with its fingertip at the origin. */
export const GLOVE: string = 'M0 0v34l-10-8q-10-4-10 6l20 28h34q12-16 8-36-14-8-28-6V0Q7-12 0 0';

export function Line({ d, color, width }: { d: string; color: string; width: number }): JSX.Element {
  return <path d={d} fill="none" stroke={color} stroke-width={width} />;
}

interface OvalProps {
  x?: number;
  y?: number;
  r: number;
  tall?: number;
  fill: string;
}

export function Oval({ x, y, r, tall = r, fill }: OvalProps): JSX.Element {
  return <ellipse cx={x} cy={y} rx={r} ry={tall} fill={fill} />;
}

export interface Placing {
  x?: number;
  y?: number;
  turn?: number;
  size?: number;
  flip?: boolean;
}

export function At({
  x = 0,
  y = 0,
  turn = 0,
  size = 1,
  flip,
  children,
}: Placing & { children: ComponentChildren }): JSX.Element {
  return <g transform={`translate(${x} ${y})rotate(${turn})scale(${flip ? -size : size} ${size})`}>{children}</g>;
}

/**
 * What `At` does, done to path data made of absolute `x,y` pairs. The browser goes through every transform on the
 * page whenever anything repaints, so what is repeated many times is placed this way.
 */
export function placed(d: string, { x = 0, y = 0, turn = 0, size = 1, flip }: Placing): string {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180) * size, Math.sin((turn * Math.PI) / 180) * size];
  return d.replace(/(-?\d+),(-?\d+)/g, (_, right, down) => {
    const across = flip ? -right : right;
    return `${(x + across * cos - down * sin).toFixed(1)},${(y + across * sin + down * cos).toFixed(1)}`;
  });
}

/** Draws a right half, and its reflection. */
export function Mirrored({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <At flip>{children}</At>
    </>
  );
}

interface LayerProps {
  box: string;
  class?: string;
  /** How it fills a space of another shape, as `preserveAspectRatio` has it. */
  fit?: string;
  children: ComponentChildren;
}

/** A picture in an element of its own, which can move without being painted again. */
export function Layer({ box, class: name = '', fit, children }: LayerProps): JSX.Element {
  return (
    <svg class={`gm-art ${name}`} viewBox={box} preserveAspectRatio={fit} aria-hidden="true">
      {children}
    </svg>
  );
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** From 0 to 1, and always the same for one seed: scenery that looks wild and never changes. */
export function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5) % 1;
}

/** A leafy clump, as relative path data that starts from its center. */
export function clump(wide: number, tall: number, lobes: number, seed = 0): string {
  const corner = (index: number): [number, number] => {
    const angle = ((index + scatter(seed + (index % lobes)) * 0.4) / lobes) * 2 * Math.PI;
    return [Math.round(Math.cos(angle) * wide), Math.round(Math.sin(angle) * tall)];
  };
  const arcs = times(lobes, (index) => {
    const [[x, y], [nextX, nextY]] = [corner(index), corner(index + 1)];
    const radius = Math.round(Math.hypot(nextX - x, nextY - y) * 0.6);
    return `a${radius} ${radius} 0 0 1 ${nextX - x} ${nextY - y}`;
  });
  return `m${corner(0)}${arcs.join('')}z`;
}
