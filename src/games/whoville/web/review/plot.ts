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

/** A label's widest size, as on a phone. */
const LABEL = { width: 52, height: 24 };
const COST = { onAnchor: 500, onLine: 60, leftOut: 220 };
const LABEL_ROWS = [4, 16, 28, 40, 52, 64, 76, 88];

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

/** How badly a label at `y` suits its anchor: it should be near it, and cover none of the line. */
function costOf(anchor: Point, y: number, line: readonly Point[]): number {
  const [left, right] = spanOf(anchor.x);
  const reach = 0.6 * LABEL.height;
  const covered = line.slice(1).filter((to, index) => {
    const from = line[index] as Point;
    return from.x < right && to.x > left && Math.min(from.y, to.y) < y + reach && Math.max(from.y, to.y) > y - reach;
  });
  const distance = Math.abs(y - anchor.y);
  return (distance < LABEL.height ? COST.onAnchor : distance) + COST.onLine * covered.length;
}

function overlap(a: Point, b: Point): boolean {
  return Math.abs(a.y - b.y) < LABEL.height && Math.abs(spanOf(a.x)[0] - spanOf(b.x)[0]) < LABEL.width;
}

/**
 * Puts each label straight above or below its anchor, and leaves out the second if it would hide too much.
 * There are two at most, so every layout is tried.
 */
export function placeLabels(anchors: readonly Point[], line: readonly Point[]): Point[] {
  let layouts = [{ places: [] as Point[], cost: 0 }];
  for (const [index, anchor] of anchors.entries()) {
    const longer = layouts.flatMap(({ places, cost }) =>
      LABEL_ROWS.map((y) => ({ x: anchor.x, y }))
        .filter((place) => !places.some((other) => overlap(place, other)))
        .map((place) => ({ places: [...places, place], cost: cost - COST.leftOut + costOf(anchor, place.y, line) })),
    );
    layouts = index === 0 ? longer : [...layouts, ...longer];
  }
  return layouts.reduce((best, layout) => (layout.cost < best.cost ? layout : best)).places;
}
