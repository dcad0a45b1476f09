import type { JSX } from 'preact';
import type { Figure, Side } from '../../rules/figure.ts';
import type { Judgement } from '../../rules/judge.ts';
import { At, INK, Line, times } from '../art/draw.tsx';
import { along, drawn, heading, pathThrough, rightAngleBox } from '../board/spots.ts';

/** The marks that are drawn small, so that the ones that the round is about stand out. */
type Quiet = 'equal' | 'parallel';
const QUIET = 0.62;

export function quietFor({ shape, mistake }: Judgement): Quiet {
  return mistake === 'not-parallel' || shape === 'parallelogram' || shape === 'trapezoid' ? 'equal' : 'parallel';
}

/** A line with a dark edge, which shows on trees, monkeys and paper. */
export function Mark({ d, color, weight = 1 }: { d: string; color: string; weight?: number }): JSX.Element {
  return (
    <>
      <Line d={d} color={INK} width={14 * weight} />
      <Line d={d} color={color} width={8 * weight} />
    </>
  );
}

export const markColors: Record<'equal' | 'parallel' | 'right', string> = {
  equal: '#ffc83d',
  parallel: '#fff',
  right: '#8dffb0',
};

export function ticks(count: number): string {
  return times(count, (tick) => `M${tick * 15 - (count - 1) * 7.5}-22v44`).join('');
}

export function arrows(count: number): string {
  return times(count, (arrow) => `M${arrow * 19 - count * 9.5}-16l17 16-17 16`).join('');
}

function SideMarks({ side, quiet }: { side: Side; quiet?: Quiet }): JSX.Element {
  const { equalGroup, parallelGroup, length } = side;
  // Parallel sides' arrows all point one way.
  const turn = ((heading(side.from, side.to) + 450) % 180) - 90;
  const apart = equalGroup !== undefined && parallelGroup !== undefined ? 30 : 0;
  return (
    <At {...drawn(along(side, 0.5))} turn={turn} size={Math.min(1, length.value / (apart ? 3.8 : 2.4))}>
      {equalGroup !== undefined && (
        <At x={-apart} size={quiet === 'equal' ? QUIET : 1}>
          <Mark d={ticks(equalGroup + 1)} color={markColors.equal} />
        </At>
      )}
      {parallelGroup !== undefined && (
        <At x={apart} size={quiet === 'parallel' ? QUIET : 1}>
          <Mark d={arrows(parallelGroup + 1)} color={markColors.parallel} />
        </At>
      )}
    </At>
  );
}

/** Ticks on equal sides, arrows on parallel ones, a box in each right angle and a ring round each flat corner. */
export function Marks({ figure, box = 0.5, quiet }: { figure: Figure; box?: number; quiet?: Quiet }): JSX.Element {
  const { sides, rightAngles, flat } = figure;
  return (
    <>
      <Mark
        d={rightAngles.map((corner) => pathThrough(rightAngleBox(sides, corner, box))).join('')}
        color={markColors.right}
        weight={Math.min(1, figure.perimeter.value / 13)}
      />
      {sides.map((side, index) => (
        <SideMarks key={index} side={side} quiet={quiet} />
      ))}
      {flat.map((point, index) => (
        <At key={index} {...drawn(point)}>
          <Mark d="M0-52a52 52 0 1 0 .1 0" color="#ff8fb0" />
        </At>
      ))}
    </>
  );
}
