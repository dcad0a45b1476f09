import type { Review, ReviewedMove, Role } from '../../../games/whoville/review.ts';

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

/** A label's widest size, as on a phone. */
const LABEL = { width: 42, height: 22 };
const LABEL_ROWS = [8, 22, 36, 50, 64, 78, 92];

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

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** A label slides by its share of the way across, so it never leaves the chart. */
function spanOf(x: number): [left: number, right: number] {
  const left = x - (LABEL.width * x) / 100;
  return [left, left + LABEL.width];
}

/** Where to put a label for `anchor`: straight above or below it, near it, and clear of the line and other labels. */
export function placeLabel(anchor: Point, line: readonly Point[], labels: readonly Point[]): Point {
  const [left, right] = spanOf(anchor.x);
  const neighbors = labels.filter(({ x }) => spanOf(x)[0] < right && spanOf(x)[1] > left);
  const pieces = line.slice(1).map((to, index) => ({ from: line[index] as Point, to }));
  const under = pieces.filter(({ from, to }) => from.x < right && to.x > left);
  const cost = (y: number): number => {
    const reach = 0.7 * LABEL.height;
    const covered = under.filter(
      ({ from, to }) => Math.min(from.y, to.y) < y + reach && Math.max(from.y, to.y) > y - reach,
    );
    const clashes = neighbors.filter((label) => Math.abs(label.y - y) < LABEL.height);
    const distance = Math.abs(y - anchor.y);
    return 1000 * clashes.length + (distance < LABEL.height ? 500 : distance) + 40 * covered.length;
  };
  return { x: anchor.x, y: LABEL_ROWS.reduce((best, y) => (cost(y) < cost(best) ? y : best)) };
}
