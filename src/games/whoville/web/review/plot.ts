import type { Review, ReviewedMove, Role } from '../../rules/review.ts';

/** Across and down the chart, from 0 to 100. */
export interface Point {
  x: number;
  y: number;
}

/** A move is drawn from `start` to `chosen` for the choice, and on to `end` for the luck. */
export interface Plotted<T extends Role> {
  move: ReviewedMove<T>;
  start: Point;
  chosen: Point;
  end: Point;
}

/** Turns are equally wide, and a turn's moves share it. A best reward changes nothing, and only carries luck. */
export function plot<T extends Role>({ turns }: Review<T>): Plotted<T>[] {
  return turns.flatMap(({ moves }, column) => {
    const choiceWidth = (move: ReviewedMove<T>): number => (move.move.type === 'take' && !move.choice ? 0 : 1);
    const unit = 100 / turns.length / moves.reduce((units, move) => units + choiceWidth(move) + 1, 0);
    let x = (100 * column) / turns.length;
    const onTo = (units: number, chance: number): Point => {
      x += units * unit;
      return { x, y: 100 - chance };
    };
    return moves.map((move) => ({
      move,
      start: onTo(0, move.before),
      chosen: onTo(choiceWidth(move), move.before + move.choice),
      end: onTo(1, move.after),
    }));
  });
}
