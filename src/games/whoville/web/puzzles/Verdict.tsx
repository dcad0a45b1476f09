import './verdict.css';
import type { JSX } from 'preact';
import { CREAM, GOLD, INK, ROSE, TEAL, WHITE } from '../art/colors.ts';
import { At, Dot, Line, times } from '../art/shapes.tsx';
import type { Spot } from './spots.ts';
import { pictures } from './things.tsx';

const BURSTS = [
  { x: 306, y: 22, size: 1, color: GOLD[0] },
  { x: 372, y: 74, size: 0.7, color: ROSE[0] },
  { x: 372, y: 2, size: 0.5, color: TEAL[0] },
];

const rays = (from: number, to: number, turn: number): string =>
  times(10, (ray) => {
    const [across, down] = [Math.cos, Math.sin].map((of) => of(((ray + turn) * Math.PI) / 5)) as [number, number];
    return `M${across * from} ${down * from}L${across * to} ${down * to}`;
  }).join('');

const fireworks = BURSTS.map(({ color, ...spot }, index) => (
  <At key={color} {...spot}>
    <g class="odds-burst" style={{ animationDelay: `${0.1 + index * 0.2}s` }}>
      <Line d={rays(27, 42, 0)} color={color} width={5} />
      <Line d={rays(44, 44.1, 0.5)} color={WHITE} width={5} />
      {pictures.present}
    </g>
  </At>
));

/** The sign that the thief holds up after his draws, whose piles look much the same for a right answer and a wrong one. */
export function Verdict({ at, isRight }: { at: Spot; isRight: boolean }): JSX.Element {
  return (
    <g pointer-events="none">
      {isRight && fireworks}
      <At {...at}>
        <g class="odds-burst">
          <Dot r={22} fill={isRight ? WHITE : GOLD[1]} />
          <Dot r={19} fill={isRight ? '#1c7a48' : CREAM} />
          {isRight ? (
            <Line d="m-10 1 7 7 13-15" color={WHITE} width={5.5} />
          ) : (
            <Line d="M-6-6C-6-14 7-14 7-6 7-1 0-1 0 4m0 7.5v.1" color={INK} width={4.4} />
          )}
        </g>
      </At>
    </g>
  );
}
