// What every board in the yard is drawn and acted with.
import './stage.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shown } from '../../../../text/trail-words.ts';
import type { Note } from '../../../../web/platform/sound.ts';
import { berry, CREAM, Dot, INK, Line, orange, steel } from '../art/paper.tsx';
import { body, raisedArm } from '../art/robot-body.tsx';
import { ear, faces, jaw, skull } from '../art/robot-head.tsx';

/** A stage is this high, and as wide as its board allows. */
export const HEIGHT: number = 300;
const NARROWEST = 400;
const WIDEST = 600;

/** The paper of a plate and the ink on it. */
export const TONES: Record<'plain' | 'sign' | 'wrong' | 'right' | 'ask', readonly [string, string]> = {
  plain: [CREAM, INK],
  sign: [steel.shade, '#fff'],
  wrong: [berry.shade, '#fff'],
  right: ['#1c6b41', '#fff'],
  ask: ['#ffc83d', INK],
};
export type Tone = keyof typeof TONES;

export const toneOf = (shown: Shown | undefined): Tone => (!shown ? 'ask' : shown.correct ? 'right' : 'wrong');

/** A new key starts a show's animations again. */
export const takeOf = (shown: Shown | undefined): string => `${shown?.answer} ${shown?.isSolution}`;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

interface StageProps {
  /** What the picture shows, for whoever cannot see it. */
  label: string;
  draw(width: number): ComponentChildren;
  /** The controls that lie over the picture. */
  controls?(width: number): ComponentChildren;
}

export function Stage({ label, draw, controls }: StageProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(NARROWEST);
  useLayoutEffect(() => {
    const board = box.current?.parentElement as HTMLElement;
    const measure = (): void =>
      setWidth(clamp(Math.round((HEIGHT * board.clientWidth) / (board.clientHeight || 1)), NARROWEST, WIDEST));
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="np-stage" style={{ '--width': width }}>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={label}>
        {draw(width)}
      </svg>
      {controls?.(width)}
    </div>
  );
}

/** The style that lays a control over this part of the picture. */
export const over = (x: number, y: number, width: number, height: number): Record<string, number> => ({
  '--x': x,
  '--y': y,
  '--w': width,
  '--h': height,
});

interface Timed {
  /** Seconds from the start of the show. */
  at: number;
  children: ComponentChildren;
}

export function Appear({ at, children }: Timed): JSX.Element {
  return (
    <g class="np-appear" style={{ '--at': `${at}s` }}>
      {children}
    </g>
  );
}

export function Vanish({ at, children }: Timed): JSX.Element {
  return (
    <g class="np-vanish" style={{ '--at': `${at}s` }}>
      {children}
    </g>
  );
}

/** Comes to where it is drawn, from `dx` and `dy` away. */
export function Arrive(props: Timed & { dx?: number; dy?: number; takes?: number }): JSX.Element {
  const { at, dx = 0, dy = 0, takes = 0.5, children } = props;
  return (
    <g class="np-arrive" style={{ '--at': `${at}s`, '--takes': `${takes}s`, '--dx': `${dx}px`, '--dy': `${dy}px` }}>
      {children}
    </g>
  );
}

interface TextProps {
  x: number;
  y: number;
  size?: number;
  children: string;
}

export function Text({ x, y, size = 18, fill = INK, children }: TextProps & { fill?: string }): JSX.Element {
  return (
    <text x={x} y={y + size * 0.35} font-size={size} font-weight="650" text-anchor="middle" fill={fill}>
      {children}
    </text>
  );
}

/** Words on a rounded plate, which is kept within a stage of the width `within`. */
export function Plate(props: TextProps & { tone?: Tone; within?: number }): JSX.Element {
  const { y, size = 22, tone = 'plain', within, children } = props;
  const half = (size * Math.max(1.4, children.length * 0.54 + 0.6)) / 2;
  const x = within ? clamp(props.x, half + 1, within - half - 1) : props.x;
  const [paper, ink] = TONES[tone];
  const shape = { x: x - half, width: 2 * half, height: size * 1.4, rx: size * 0.36 };
  return (
    <>
      <rect {...shape} y={y - size * 0.6} fill="#22223b44" />
      <rect {...shape} y={y - size * 0.7} fill={paper} />
      <Text x={x} y={y} size={size} fill={ink}>
        {children}
      </Text>
    </>
  );
}

/** The robot at work, standing at `x` and `y`. It has left its place at the side, and goes back when the show ends. */
export function Worker({
  x,
  y,
  size = 84,
  bites,
}: {
  x: number;
  y: number;
  size?: number;
  bites?: boolean;
}): JSX.Element {
  return (
    <g class="np-worker" transform={`translate(${x} ${y}) scale(${size / 460}) translate(-210 -460)`}>
      {raisedArm}
      {body}
      {jaw}
      <g class={bites ? 'np-chomp' : undefined}>
        {skull}
        {faces.ready}
      </g>
      {ear}
    </g>
  );
}

const FINGERS = 'M0 4v22m8-6v8m8-6v8m-16 4-9-8';

/** The robot's hand, which shows how to play: it taps at a place, or drags from it. */
export function Hand({ x, y, drags = 0 }: { x: number; y: number; drags?: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="np-hand" style={{ '--dx': `${drags}px` }}>
        <Line d={FINGERS} color="#fff" width={13} />
        <Dot x={7} y={34} r={15} fill="#fff" />
        <Line d={FINGERS} color={orange.base} width={8} />
        <Dot x={7} y={34} r={12.5} fill={orange.base} />
        <Line d="M-2 48h18" color={steel.base} width={8} />
      </g>
    </g>
  );
}

/** A rising note for each thing counted, and a chord if the answer was right. */
export function counting({ correct }: Shown, count: number, from: number, to: number): Note[] {
  const ticks = Array.from({ length: count }, (_, index) => ({
    pitch: 392 * 1.06 ** index,
    at: from + ((to - from) * index) / count,
    length: 0.07,
    volume: 0.5,
  }));
  const end = (correct ? [523, 659, 784] : [330, 294]).map((pitch, index) => ({
    pitch,
    at: to + index * 0.1,
    length: 0.22,
  }));
  return [...ticks, ...end];
}
