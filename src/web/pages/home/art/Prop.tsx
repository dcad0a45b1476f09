import type { ComponentChildren, JSX } from 'preact';

/** Each side of the playground is drawn on a grid of this size. */
export const WING: Box = [0, 0, 340, 600];

type Box = readonly [x: number, y: number, width: number, height: number];

interface Props {
  box: Box;
  /** Names its animation in playground.css. */
  motion?: string;
  children: ComponentChildren;
}

/** A piece of a wing in a layer of its own, so that moving it repaints nothing else. */
export function Prop({ box, motion, children }: Props): JSX.Element {
  const [left, top, width, height] = box.map((length) => `calc(${length} * var(--unit))`);
  return (
    <svg
      class={motion && `playground-${motion}`}
      viewBox={box.join(' ')}
      style={{ left, top, width, height }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** A round-ended stroke: a limb, a rope, a rail. */
export function Line({ d, color, width }: { d: string; color: string; width: number }): JSX.Element {
  return <path d={d} fill="none" stroke={color} stroke-width={width} stroke-linecap="round" stroke-linejoin="round" />;
}

export function Star({ at, size, color }: { at: string; size: number; color: string }): JSX.Element {
  return (
    <path
      d="M0-10 3-4l7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z"
      transform={`translate(${at}) scale(${size / 10})`}
      fill={color}
      stroke={color}
      stroke-width="2"
      stroke-linejoin="round"
    />
  );
}
