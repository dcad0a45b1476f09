// The moves that test a choice. Each part's place is its style, so on paper or with no motion it is simply there.
import type { ComponentChildren, JSX } from 'preact';
import type { Angle } from '../../../puzzles/angles.ts';
import type { Point } from '../../../rules/board.ts';
import { At, INK, Line } from '../../art/draw.tsx';
import { drawn, heading } from '../../board/spots.ts';
import { Mark, markColors } from '../../figure/Marks.tsx';
import { setSquare } from '../../figure/props.tsx';
import { COLORS } from '../trees/marks.tsx';
import { slice, sweepOf } from './disc.ts';

interface Timed {
  /** In seconds. */
  wait?: number;
  children: ComponentChildren;
}

/** Goes from one CSS transform to another. Unless it `isThere`, it is unseen until it sets off. */
export function Moves(props: Timed & { from: string; to?: string; isThere?: boolean }): JSX.Element {
  const { from, to, wait = 0, isThere, children } = props;
  return (
    <g
      class="gm-choice-moves"
      style={{ transform: to, '--from': from, '--wait': `${wait}s`, '--seen': isThere ? 1 : 0 }}
    >
      {children}
    </g>
  );
}

export function Pops({ at, wait = 0, children }: Timed & { at?: Point }): JSX.Element {
  return (
    <At {...(at && drawn(at))}>
      <g class={at ? 'gm-choice-pops' : 'gm-choice-fades'} style={{ '--wait': `${wait}s` }}>
        {children}
      </g>
    </At>
  );
}

/** Turns a picture upright, and leaves its trace where it was. */
export function Turns({
  by,
  trace,
  children,
}: {
  by: number;
  trace: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <path d={trace} fill="none" stroke="#8d7fb8" stroke-width="7" stroke-dasharray="4 18" />
      <At flip={by < 0}>
        <Mark d="M-78-290a300 300 0 0 1 156 0m-26-34 26 34-40 16" color="#fff" weight={1.7} />
      </At>
      <Moves from="rotate(0deg)" to={`rotate(${by}deg)`} wait={0.3} isThere>
        {children}
      </Moves>
    </>
  );
}

/** Draws with the origin at the corner, the first arm to the right and the second clockwise from it. */
export function InCorner({ of, children }: { of: Angle; children: ComponentChildren }): JSX.Element {
  const [a, corner] = of;
  const isBackward = sweepOf(...of) < 0;
  return (
    <At {...drawn(corner)} turn={heading(corner, a) + (isBackward ? 180 : 0)} flip={isBackward}>
      {children}
    </At>
  );
}

export const degreesOf = (angle: Angle): number => Math.abs(sweepOf(...angle));

/** A set square swings into the corner. It fits, leaves a gap, or sticks out, which `isFine` if that was asked for. */
export function SquareTest({ of, wait = 0.2, isFine }: { of: Angle; wait?: number; isFine?: boolean }): JSX.Element {
  const degrees = degreesOf(of);
  const fits = Math.abs(degrees - 90) < 1e-6;
  return (
    <InCorner of={of}>
      <Moves from="translate(130px,150px)rotate(70deg)" to="translate(0,0)rotate(0deg)" wait={wait}>
        {setSquare}
      </Moves>
      <Pops wait={wait + 0.8}>
        {fits ? (
          <Mark d="M56 0v56H0" color={markColors.right} weight={1.6} />
        ) : (
          <>
            <path
              d={slice(235, 90, degrees)}
              fill={`${isFine ? COLORS.right : COLORS.wrong}${degrees < 90 ? '88' : 'd0'}`}
              stroke="#fff"
              stroke-width="4"
            />
            <path d="M0 0V270" stroke={INK} stroke-width="8" stroke-dasharray="14 16" />
          </>
        )}
      </Pops>
    </InCorner>
  );
}

/** A few characters on a label at the foot of the disc. */
export function Tag({ text, wait }: { text: string; wait: number }): JSX.Element {
  const wide = text.length * 40 + 60;
  return (
    <Pops at={{ x: 0.4, y: 7.15 }} wait={wait}>
      <rect x={-wide / 2} y="-46" width={wide} height="92" rx="40" fill="#fff" stroke={INK} stroke-width="6" />
      <text y="24" font-size="72" font-weight="650" text-anchor="middle" fill={INK}>
        {text}
      </text>
    </Pops>
  );
}

/** An equals sign, struck through unless `isEqual`. */
export function Equals({ at, isEqual, wait }: { at: Point; isEqual: boolean; wait: number }): JSX.Element {
  return (
    <Pops at={at} wait={wait}>
      <circle r="46" fill="#fff" stroke={INK} stroke-width="6" />
      <Line d={`M-22-10h44m-44 20h44${isEqual ? '' : 'M12-28-12 28'}`} color={INK} width={8} />
    </Pops>
  );
}
