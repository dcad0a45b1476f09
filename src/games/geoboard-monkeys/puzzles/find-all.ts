import type { Difficulty } from '../../../engine/game.ts';
import { OTHER, type Skill } from '../../../play/puzzles/skill.ts';
import { type Point, trees } from '../rules/board.ts';
import { familiesOf } from '../rules/families.ts';
import { around, isPolygon, squaredDistance } from '../rules/geometry.ts';
import { cornersOf } from './build.ts';
import { areTrees, keyOfTrees, pointsOf, polygonsThrough } from './points.ts';

export interface FindAllPuzzle {
  skill: 'find-all';
  /** Trees along each edge, so coordinates run from 0 to one less. */
  size: number;
  family: 'triangle' | 'square' | 'quadrilateral';
  total: number;
  /** The outlines found so far. */
  found: Point[][];
}

const HUNTS: Record<Difficulty, Pick<FindAllPuzzle, 'size' | 'family' | 'total'>> = {
  easy: { size: 3, family: 'triangle', total: 8 },
  medium: { size: 5, family: 'square', total: 8 },
  hard: { size: 3, family: 'quadrilateral', total: 16 },
};

const isOfFamily = ({ family }: FindAllPuzzle, outline: readonly Point[]): boolean =>
  outline.length === cornersOf(family) && isPolygon(outline) && familiesOf(outline).includes(family);

/**
 * The same ring, listed so that each corner matches the outline's: undefined unless one turns or flips onto the other.
 * Of several ways, it is the one that moves least, so a shape that can just slide is not shown turning.
 */
function matched(outline: readonly Point[], ring: readonly Point[]): Point[] | undefined {
  const travel = (way: Point[]): number =>
    outline.reduce((sum, from, index) => sum + squaredDistance(from, around(way, index)), 0);
  return [1, -1]
    .flatMap((direction) => ring.map((_, start) => ring.map((_, index) => around(ring, start + direction * index))))
    .filter((way) =>
      outline.every((from, i) =>
        outline.every((to, j) => squaredDistance(from, to) === squaredDistance(around(way, i), around(way, j))),
      ),
    )
    .sort((a, b) => travel(a) - travel(b))[0];
}

/** The outline already found that this one repeats: its place in `found`, and the corner that each corner lands on. */
export function twinOf(
  { found }: FindAllPuzzle,
  outline: readonly Point[],
): { place: number; corners: Point[] } | undefined {
  for (const [place, ring] of found.entries()) {
    const corners = ring.length === outline.length && matched(outline, ring);
    if (corners) return { place, corners };
  }
  return undefined;
}

/** Every choice of so many of the points. */
function* choices(points: readonly Point[], count: number): Generator<Point[]> {
  if (count === 0) return yield [];
  for (const [index, first] of points.entries()) {
    for (const rest of choices(points.slice(index + 1), count - 1)) yield [first, ...rest];
  }
}

/** Outlines of the family, among which is every different one. */
function* outlines({ size, family }: FindAllPuzzle): Generator<Point[]> {
  const board = trees.filter(({ x, y }) => x < size && y < size);
  if (family !== 'square') for (const corners of choices(board, cornersOf(family))) yield* polygonsThrough(corners);
  else for (const { x, y } of board) if (x > 0 && x + y < size) yield pointsOf(y, 0, x + y, y, x, x + y, 0, x);
}

export const findAll: Skill<FindAllPuzzle, Point[], never> = {
  id: 'find-all',
  mistakes: [],
  make: ({ difficulty }) => ({ skill: 'find-all', ...HUNTS[difficulty], found: [] }),
  solve(puzzle) {
    for (const outline of outlines(puzzle)) if (!twinOf(puzzle, outline)) return outline;
    return puzzle.found.at(-1) as Point[];
  },
  mistaken: () => ({}),
  isAnswer: ({ size }, answer) => areTrees(answer, 3) && answer.every(({ x, y }) => x < size && y < size),
  // The same four trees can make three dented outlines, so it is the sides that count.
  key: (outline) =>
    outline
      .map((from, index) => keyOfTrees([from, around(outline, index + 1)]))
      .sort()
      .join(' '),
  judge: (puzzle, outline) => (isOfFamily(puzzle, outline) && !twinOf(puzzle, outline) ? 'correct' : OTHER),
  hunt: {
    add: (puzzle, outline) => ({ ...puzzle, found: [...puzzle.found, outline] }),
    total: (difficulty) => HUNTS[difficulty].total,
  },
};
