// Lists of trees, as the puzzles make, move and compare them.
import type { Random } from '../../../engine/random.ts';
import type { AnyAnswer } from '../../../play/puzzles/skill.ts';
import { BOARD_SIZE, firstRepeat, isTree, type Point } from '../rules/board.ts';
import { turn } from '../rules/geometry.ts';

/** The highest coordinate. */
export const EDGE: number = BOARD_SIZE - 1;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const moved = (points: readonly Point[], by: Point): Point[] => points.map((point) => plus(point, by));

export function pointsOf(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, index) => (index % 2 ? [] : { x, y: coordinates[index + 1] as number }));
}

/** The bottom left and top right of the box around the points. */
export function boundsOf(points: readonly Point[]): { low: Point; high: Point } {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { low: { x: Math.min(...xs), y: Math.min(...ys) }, high: { x: Math.max(...xs), y: Math.max(...ys) } };
}

/** One of eight ways to lay a point down: `way` 0 to 3 are quarter turns, and 4 to 7 are flipped first. */
export function turned({ x, y }: Point, way: number): Point {
  let point = { x: way < 4 ? x : 0 - x, y };
  for (let turns = way % 4; turns > 0; turns--) point = { x: 0 - point.y, y: point.x };
  return point;
}

/** Moves the points to anywhere that keeps both their coordinates from `least` to `most`. They must fit. */
export function placed(points: readonly Point[], random: Random, least: number, most: number): Point[] {
  const { low, high } = boundsOf(points);
  return moved(points, { x: random.int(least - low.x, most - high.x), y: random.int(least - low.y, most - high.y) });
}

/** The same text for the same trees in any order. */
export function keyOfTrees(points: readonly Point[]): string {
  return points
    .map(({ x, y }) => x * BOARD_SIZE + y)
    .sort((a, b) => a - b)
    .join();
}

/** Whether it is a list of so many different trees, or more. */
export function areTrees(answer: AnyAnswer, least: number): answer is Point[] {
  if (!Array.isArray(answer) || answer.length < least) return false;
  return answer.every((point) => typeof point === 'object' && isTree(point)) && !firstRepeat(answer as Point[]);
}

/** The points, moved so that their box starts at (0, 0). */
export const atOrigin = (points: readonly Point[]): Point[] =>
  moved(points, minus({ x: 0, y: 0 }, boundsOf(points).low));

/** Every polygon that three or four trees make, whatever their order: none if three are in line, and three if dented. */
export function polygonsThrough(points: readonly Point[]): Point[][] {
  const [a, b, c, d] = points as [Point, Point, Point, Point?];
  if (!d) return turn(a, b, c) === 0 ? [] : [[a, b, c]];
  const [abc, abd, acd, bcd] = [turn(a, b, c), turn(a, b, d), turn(a, c, d), turn(b, c, d)];
  if (abc * abd * acd * bcd === 0) return [];
  const rings = [
    [a, b, c, d],
    [a, c, b, d],
    [a, b, d, c],
  ];
  // With no dent, the ring is the one whose diagonals cross.
  return abc * abd * acd * bcd < 0 ? rings : [rings[abc * abd < 0 ? 1 : abc * acd > 0 ? 0 : 2] as Point[]];
}
