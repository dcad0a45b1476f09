import { hasPoint, type Point, trees, without } from './board.ts';
import {
  areaOf,
  areParallel,
  centerOf,
  distance,
  isPolygon,
  nearest,
  perimeterOf,
  signedDoubleArea,
  turn,
} from './geometry.ts';
import { isPlainly } from './judge.ts';
import { routesThrough } from './outline.ts';
import type { Puzzle } from './puzzle.ts';
import { cornerCounts, type Shape } from './shapes.ts';

interface Search {
  shape: Shape;
  area: number | undefined;
  /** The best polygon so far, and its cost. */
  best: Point[] | undefined;
  cost: number;
}

/**
 * How many sets of monkeys are tried for each number kept, by the shape's corners.
 * Each is more than the corners, so no way to mend a placement with one monkey is ever missed.
 */
const TRIES: Record<number, number> = { 3: 60, 4: 125, 5: 30, 6: 15, 8: 9 };

/** About 1 for a plump shape and 10 for a sliver, in the same units as a monkey's walk. */
function thinness(perimeter: number, area: number): number {
  return (perimeter * perimeter) / area / 16;
}

function offer(search: Search, polygon: Point[], cost: number): void {
  if (cost >= search.cost || !isPlainly(search.shape, polygon) || !isPolygon(polygon)) return;
  search.best = polygon;
  search.cost = cost;
}

function tryAsTheyAre(search: Search, corners: readonly Point[]): void {
  for (const ring of routesThrough(corners, 'ring')) {
    const area = areaOf(ring);
    if (area === (search.area ?? area)) offer(search, ring, thinness(perimeterOf(ring), area));
  }
}

/** Whether a fourth corner gives the parallel sides that the shape needs. It rules out most trees cheaply. */
function isParallelEnough(shape: Shape, a: Point, b: Point, c: Point, d: Point): boolean {
  if (shape === 'trapezoid') return areParallel(a, b, c, d) || areParallel(b, c, d, a);
  return a.x + c.x === b.x + d.x && a.y + c.y === b.y + d.y;
}

/**
 * Tries every tree as the last corner. Taking that corner out of a polygon leaves a path through the others,
 * so the paths are found once, and each tree costs a few sums for each.
 */
function tryOneMore(search: Search, corners: readonly Point[], spare: readonly Point[]): void {
  const walks = new Float64Array(trees.length).fill(spare.length > 0 ? -1 : 0);
  for (const path of routesThrough(corners, 'path')) {
    const [first, second] = path as [Point, Point];
    const last = path.at(-1) as Point;
    const pathArea = signedDoubleArea(path);
    const pathLength = perimeterOf(path) - distance(last, first);
    for (let index = 0; index < trees.length; index++) {
      const tree = trees[index] as Point;
      if (path.length === 3 && !isParallelEnough(search.shape, first, second, last, tree)) continue;
      const area = Math.abs(pathArea + turn(first, last, tree)) / 2;
      if (area !== (search.area ?? area)) continue;
      if (walks[index] === -1) walks[index] = nearest(spare, tree);
      const cost = (walks[index] as number) + thinness(pathLength + distance(last, tree) + distance(tree, first), area);
      if (cost < search.cost && !hasPoint(corners, tree)) offer(search, [...path, tree], cost);
    }
  }
}

/** The free trees, best first for a new corner: on a circle of about the right size, and clear of the others. */
function openings(corners: readonly Point[], area: number | undefined): Point[] {
  const center = centerOf(corners);
  const radius = area === undefined ? 3 : Math.sqrt(area / 2.5);
  return without(trees, corners)
    .map((tree) => ({ tree, cost: 2 * Math.abs(distance(center, tree) - radius) - nearest(corners, tree) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ tree }) => tree);
}

/** The ways to choose `count` points, favoring the earliest. */
function* choices(points: readonly Point[], count: number): Generator<Point[]> {
  if (count === 0) yield [];
  else {
    for (let index = 0; index + count <= points.length; index++) {
      for (const rest of choices(points.slice(index + 1), count - 1)) yield [points[index] as Point, ...rest];
    }
  }
}

/** Ways to add corners until just one is missing. */
function* fillings(search: Search, kept: readonly Point[]): Generator<Point[]> {
  const wanted = cornerCounts[search.shape] - 1;
  if (kept.length >= wanted) yield [...kept];
  else {
    // Few trees suit a square's third corner, where almost any suits an octagon's.
    for (const opening of openings(kept, search.area).slice(0, wanted > 3 ? 3 : undefined)) {
      if (search.best) return;
      const corners = [...kept, opening];
      while (corners.length < wanted) corners.push(openings(corners, search.area)[0] as Point);
      yield corners;
    }
  }
}

function tryKeeping(search: Search, pinned: readonly Point[], loose: readonly Point[], count: number): void {
  let tries = TRIES[cornerCounts[search.shape]] as number;
  for (const chosen of choices(loose, count)) {
    for (const corners of fillings(search, [...pinned, ...chosen])) {
      if (corners.length === cornerCounts[search.shape]) tryAsTheyAre(search, corners);
      else tryOneMore(search, corners, without(loose, chosen));
      if (--tries === 0) return;
    }
  }
}

/**
 * A `correct` placement that keeps the pinned monkeys and as many others as a short search can.
 * If none or one change is enough, it makes no more. Monkeys that stay come first, in their order.
 */
export function solutionNear(monkeys: readonly Point[], shape: Shape, { pinned, area, answer }: Puzzle): Point[] {
  const search: Search = { shape, area, best: undefined, cost: Number.POSITIVE_INFINITY };
  const center = centerOf([...pinned, ...monkeys]);
  const loose = without(monkeys, pinned).sort((a, b) => distance(a, center) - distance(b, center));
  const keptByAnswer = loose.filter((monkey) => hasPoint(answer, monkey)).length;
  const most = Math.min(loose.length, cornerCounts[shape] - pinned.length);
  for (let count = most; count > keptByAnswer && !search.best; count--) tryKeeping(search, pinned, loose, count);
  const solution = search.best ?? answer;
  return [...monkeys.filter((monkey) => hasPoint(solution, monkey)), ...without(solution, monkeys)];
}
