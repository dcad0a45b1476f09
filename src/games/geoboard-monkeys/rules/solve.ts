import { hasPoint, type Point, trees, without } from './board.ts';
import { areaOf, centerOf, distance, nearest, perimeterOf } from './geometry.ts';
import { isPlainly } from './judge.ts';
import { closes, cornersForArea, parallelogramCorners } from './last-corner.ts';
import type { Puzzle } from './puzzle.ts';
import { routesThrough } from './routes.ts';
import { cornerCounts, type Shape } from './shapes.ts';

interface Search {
  shape: Shape;
  area: number | undefined;
  best?: { polygon: Point[]; effort: number; cost: number };
}

/** A tree for a new corner. The less `effort`, in trees walked, the more natural it is to suggest. */
interface Spot {
  tree: Point;
  effort: number;
}

/**
 * The most sets of monkeys tried for each number kept, by the shape's corners.
 * Each is more than the corners, so no way to mend a placement with one monkey is ever missed.
 */
const TRIES: Record<number, number> = { 3: 60, 4: 250, 5: 30, 6: 15, 8: 9 };
/** How much further a monkey may be sent to make a plumper shape. */
const DETOUR = 1.5;
const PARALLELOGRAMS: readonly Shape[] = ['square', 'rhombus', 'parallelogram'];

/** Keeps the polygon if it meets the goal and is the best yet. Thinness costs a square 1 and a sliver about 10. */
function offer(search: Search, polygon: Point[], effort: number): void {
  const area = areaOf(polygon);
  if (area !== (search.area ?? area) || !isPlainly(search.shape, polygon)) return;
  const perimeter = perimeterOf(polygon);
  const cost = effort + (perimeter * perimeter) / area / 16;
  if (!search.best || cost < search.best.cost) search.best = { polygon, effort, cost };
}

/** A monkey that moves should not go far. A new one belongs on a circle of the right size, clear of the others. */
function spotRater(
  corners: readonly Point[],
  spare: readonly Point[],
  area: number | undefined,
): (tree: Point) => Spot {
  if (spare.length > 0) return (tree) => ({ tree, effort: nearest(spare, tree) });
  const center = centerOf(corners);
  const radius = area === undefined ? Math.max(3, nearest(corners, center)) : Math.sqrt(area / 2.5);
  return (tree) => ({ tree, effort: 2 * Math.abs(distance(center, tree) - radius) - nearest(corners, tree) });
}

function easiestFirst(spots: Spot[]): Spot[] {
  return spots.sort((a, b) => a.effort - b.effort);
}

function tryOneMore(search: Search, corners: readonly Point[], spare: readonly Point[]): void {
  const { shape, area } = search;
  const rate = spotRater(corners, spare, area);
  let everywhere: Spot[] | undefined;
  const spotsFor = (path: readonly Point[]): Spot[] => {
    if (PARALLELOGRAMS.includes(shape)) return parallelogramCorners(path).map(rate);
    if (area !== undefined) return easiestFirst(cornersForArea(path, area).map(rate));
    everywhere ??= easiestFirst(trees.map(rate));
    return everywhere;
  };
  for (const path of routesThrough(corners, 'path')) {
    for (const { tree, effort } of spotsFor(path)) {
      if (search.best && effort > search.best.effort + DETOUR) break;
      if (closes(path, tree)) offer(search, [...path, tree], effort);
    }
  }
}

function openings(corners: readonly Point[], area: number | undefined): Point[] {
  return easiestFirst(without(trees, corners).map(spotRater(corners, [], area))).map(({ tree }) => tree);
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
  const cornerCount = cornerCounts[search.shape];
  let tries = 0;
  for (const chosen of choices(loose, count)) {
    for (const corners of fillings(search, [...pinned, ...chosen])) {
      if (corners.length < cornerCount) tryOneMore(search, corners, without(loose, chosen));
      else for (const ring of routesThrough(corners, 'ring')) offer(search, ring, 0);
      if (++tries === TRIES[cornerCount]) return;
    }
    // A few more tries may find a shorter move, but not a smaller change.
    if (search.best && (tries >= cornerCount || pinned.length + count < cornerCount - 1)) return;
  }
}

/**
 * A `correct` placement that keeps the pinned monkeys and as many others as a short search can.
 * If none or one change is enough, it makes no more. Monkeys that stay come first, in their order.
 */
export function solutionNear(monkeys: readonly Point[], shape: Shape, { pinned, area, answer }: Puzzle): Point[] {
  const search: Search = { shape, area };
  const center = centerOf([...pinned, ...monkeys]);
  const loose = without(monkeys, pinned).sort((a, b) => distance(a, center) - distance(b, center));
  const keptByAnswer = loose.filter((monkey) => hasPoint(answer, monkey)).length;
  const most = Math.min(loose.length, cornerCounts[shape] - pinned.length);
  for (let count = most; count > keptByAnswer && !search.best; count--) tryKeeping(search, pinned, loose, count);
  const solution = search.best?.polygon ?? answer;
  return [...monkeys.filter((monkey) => hasPoint(solution, monkey)), ...without(solution, monkeys)];
}
