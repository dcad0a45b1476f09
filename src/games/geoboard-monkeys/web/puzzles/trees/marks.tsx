// What is drawn over the trees while an answer is acted out. Times are in seconds.
import type { ComponentChildren, JSX } from 'preact';
import { boundsOf } from '../../../puzzles/points.ts';
import type { Point } from '../../../rules/board.ts';
import { centerOf } from '../../../rules/geometry.ts';
import { At, INK, Line, times } from '../../art/draw.tsx';
import { along, clamp, drawn, pathThrough } from '../../board/spots.ts';

export const COLORS = {
  across: '#b34a00',
  up: '#1b68c8',
  right: '#17804a',
  wrong: '#d01c55',
  shape: '#5b3bd0',
} as const;

/** Quiets the trees, so that what is shown is all that is loud. */
export const haze: JSX.Element = (
  <rect x="-38" y="-38" width="1076" height="1094" rx="20" fill="#f8ecc0" opacity="0.55" />
);

/** It pops up after a wait. On paper, where the class means nothing, it is simply there. */
export function After({ wait, children }: { wait: number; children: ComponentChildren }): JSX.Element {
  return (
    <g class="gm-after" style={{ '--wait': `${wait.toFixed(2)}s` }}>
      {children}
    </g>
  );
}

export function Numeral({
  at,
  size = 40,
  color = '#fff',
  children,
}: {
  at: Point;
  size?: number;
  color?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <text
      {...drawn(at)}
      font-size={size}
      font-weight="650"
      fill={color}
      text-anchor="middle"
      dominant-baseline="central"
    >
      {children}
    </text>
  );
}

interface JumpsProps {
  from: Point;
  to: Point;
  color: string;
  wait?: number;
  /** The time that each jump takes. */
  pace?: number;
  /** How many have been counted before. */
  counted?: number;
  /** How far to the right of the way the numbers stand. */
  aside?: number;
}

/**
 * One numbered dash for each jump along a row, a column or a diagonal. The way to a slanted river may end with half a
 * jump. Any other way is one plain dash.
 */
export function Jumps({ from, to, color, wait = 0, pace = 0.15, counted = 0, aside = 0 }: JumpsProps): JSX.Element {
  const [across, up] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const isCountable = across * up === 0 || across === up;
  const count = isCountable ? Math.max(across, up) : 1;
  return (
    <>
      {times(Math.ceil(count), (jump) => {
        const length = Math.min(1, count - jump);
        const label = length < 1 ? `${jump || ''}½` : `${counted + jump + 1}`;
        const at = (share: number, out = 0): Point => along({ from, to }, (jump + share * length) / count, out);
        const [dash, middle] = [pathThrough([at(0.08), at(0.92)]), drawn(at(0.5, aside))];
        return (
          <After key={jump} wait={wait + jump * pace}>
            <Line d={dash} color="#fff" width={22} />
            <Line d={dash} color={color} width={13} />
            {isCountable && (
              <>
                <circle cx={middle.x} cy={middle.y} r="29" fill={color} stroke="#fff" stroke-width="4" />
                <Numeral at={at(0.5, aside)} size={label.length < 2 ? 44 : 34}>
                  {label}
                </Numeral>
              </>
            )}
          </After>
        );
      })}
    </>
  );
}

/** A tick or a cross on a tree. */
export function Verdict({
  at,
  isRight,
  wait = 0,
  size,
}: {
  at: Point;
  isRight: boolean;
  wait?: number;
  size?: number;
}): JSX.Element {
  return (
    <At {...drawn(at)} size={size}>
      <After wait={wait}>
        <circle r="28" fill={isRight ? COLORS.right : COLORS.wrong} stroke="#fff" stroke-width="5" />
        <Line d={isRight ? 'M-13 1-4 11 13-10' : 'M-10-10 10 10M10-10-10 10'} color="#fff" width={8} />
      </After>
    </At>
  );
}

/** A thing that was measured: its text, and how many characters wide that is. */
export interface Reading {
  text: ComponentChildren;
  length: number;
}

interface SignProps {
  /** It stands clear of these trees. */
  near: readonly Point[];
  /** Each row is what the answer has and, if that is wrong, what was asked. */
  rows: { icon?: JSX.Element; got: Reading; asked?: Reading }[];
  wait: number;
}

const CHARACTER = 31;
const ROW = 84;
const UNEQUAL = 'M-20-9h40m-40 18h40M11-25-11 25';

/** A card that holds what the answer has beside what was asked. */
export function Sign({ near, rows, wait }: SignProps): JSX.Element {
  const widths = rows.map(
    ({ icon, got, asked }) => (icon ? 80 : 0) + (got.length + (asked?.length ?? 0)) * CHARACTER + 84,
  );
  const [wide, tall] = [Math.max(...widths) + 44, rows.length * ROW + 14];
  const { low, high } = boundsOf(near);
  const clear = 1.25 + tall / 200;
  const beside = 1.1 + wide / 200;
  const middle = centerOf([low, high]);
  const [x, y] = [clamp(wide / 200 - 0.4, middle.x, 10.4 - wide / 200), clamp(1, middle.y, 9)];
  const spot = [
    high.y + clear + tall / 200 <= 10.7 && { x, y: high.y + clear },
    high.x + beside + wide / 200 <= 10.6 && { x: high.x + beside, y },
    low.x - beside - wide / 200 >= -0.6 && { x: low.x - beside, y },
    low.y - clear >= 0 && { x, y: low.y - clear },
  ].find(Boolean) || { x, y: 10.4 - tall / 200 };
  return (
    <At {...drawn(spot)}>
      <After wait={wait}>
        <rect
          x={-wide / 2}
          y={-tall / 2}
          width={wide}
          height={tall}
          rx="30"
          fill="#fffdf6"
          stroke={INK}
          stroke-width="5"
        />
        {rows.map(({ icon, got, asked }, row) => {
          const start = icon ? 80 : 0;
          const sign = start + got.length * CHARACTER + 42;
          return (
            <g
              key={row}
              transform={`translate(${22 - wide / 2} ${(row - (rows.length - 1) / 2) * ROW})`}
              font-size="58"
              fill={INK}
            >
              <At x={34}>{icon}</At>
              <text x={start + (got.length * CHARACTER) / 2}>{got.text}</text>
              <At x={sign}>
                <Line d={asked ? UNEQUAL : 'M-18 2-5 16 20-16'} color={asked ? COLORS.wrong : COLORS.right} width={9} />
              </At>
              {asked && <text x={sign + 42 + (asked.length * CHARACTER) / 2}>{asked.text}</text>}
            </g>
          );
        })}
      </After>
    </At>
  );
}
