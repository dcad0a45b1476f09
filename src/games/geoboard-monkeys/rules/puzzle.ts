import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { BOARD_SIZE, firstRepeat, type Point } from './board.ts';
import { draft } from './drafts.ts';
import { examplesOf } from './examples.ts';
import { areaOf, around, isPolygon, squaredDistance, turnAt } from './geometry.ts';
import { isPlainly } from './judge.ts';
import type { Shape } from './shapes.ts';

export interface Puzzle {
  pinned: Point[];
  area?: number;
  /** The shape that the puzzle was made from. No view shows it. */
  answer: Point[];
}

const SMALLEST_AREA = 4;
const LARGEST_AREA = 36;
/** A shape whose longest side, squared, is more than this many times its area is a sliver. */
const SLIVER = 5;
/** Takes an example picture to the middle of the board. */
const EXAMPLE_SHIFT = 3;

function pairsOf(points: readonly Point[]): [Point, Point][] {
  return points.flatMap((a, index) => points.slice(index + 1).map((b): [Point, Point] => [a, b]));
}

/** Pairs in different rows and columns, and not so close that the monkeys crowd each other. */
function pinnablePairs(polygon: readonly Point[]): [Point, Point][] {
  return pairsOf(polygon).filter(([a, b]) => a.x !== b.x && a.y !== b.y && squaredDistance(a, b) > 2);
}

function isRoomy(polygon: readonly Point[]): boolean {
  const area = areaOf(polygon);
  const longest = Math.max(...polygon.map((corner, index) => squaredDistance(corner, around(polygon, index + 1))));
  return area >= SMALLEST_AREA && area <= LARGEST_AREA && longest <= SLIVER * area;
}

/** A whole area that base and height can find, since a side or a diagonal lies along the grid. Any square will do. */
function hasFriendlyArea(polygon: readonly Point[], shape: Shape): boolean {
  const hasBase = shape === 'square' || pairsOf(polygon).some(([a, b]) => a.x === b.x || a.y === b.y);
  return hasBase && Number.isInteger(areaOf(polygon));
}

/** Puts the polygon somewhere on the board, if it fits with a tree to spare all round. */
function placed(polygon: readonly Point[], random: Random): Point[] | undefined {
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const values = polygon.map((corner) => corner[axis]);
    const [least, most] = [1 - Math.min(...values), BOARD_SIZE - 2 - Math.max(...values)];
    return least <= most ? random.int(least, most) : undefined;
  });
  if (x === undefined || y === undefined) return undefined;
  return polygon.map((corner) => ({ x: corner.x + x + 0, y: corner.y + y + 0 }));
}

/**
 * Two notches that meet in the middle pinch a draft to a point. Rejecting it would change the seed's puzzle, so one
 * of the two corners there slides a step. It moves parallel to the line between its neighbors, which keeps the area.
 */
function unpinched(ring: readonly Point[]): Point[] {
  const pinch = ring.every((_, index) => turnAt(ring, index) !== 0) && firstRepeat(ring);
  return ring.map((corner, index) => {
    if (corner !== pinch) return corner;
    const [before, after] = [around(ring, index - 1), around(ring, index + 1)];
    return { x: corner.x + Math.sign(after.x - before.x), y: corner.y + Math.sign(after.y - before.y) };
  });
}

export function puzzleFor(shape: Shape, difficulty: Difficulty, random: Random): Puzzle {
  if (difficulty === 'easy') {
    const familiar = examplesOf(shape).examples[0] as Point[];
    return { pinned: [], answer: familiar.map(({ x, y }) => ({ x: x + EXAMPLE_SHIFT, y: y + EXAMPLE_SHIFT })) };
  }
  for (;;) {
    const polygon = draft(shape, random);
    if (!isPolygon(unpinched(polygon)) || !isPlainly(shape, polygon) || !isRoomy(polygon)) continue;
    if (difficulty === 'hard' && !hasFriendlyArea(polygon, shape)) continue;
    const answer = placed(polygon, random);
    const pairs = pinnablePairs(answer ?? []);
    if (!answer || pairs.length === 0) continue;
    return {
      pinned: random.pick(pairs),
      answer: unpinched(answer),
      ...(difficulty === 'hard' && { area: areaOf(answer) }),
    };
  }
}
