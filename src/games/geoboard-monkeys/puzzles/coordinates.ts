import type { Random } from '../../../engine/random.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { hasPoint, type Point, samePoint, without } from '../rules/board.ts';
import { squaredDistance } from '../rules/geometry.ts';
import { areTrees, boundsOf, EDGE, keyOfTrees, minus, moved, placed, pointsOf } from './points.ts';

type Mistake = 'swapped-x-y' | 'counted-from-one';
export type Picture = 'tent' | 'flag' | 'kite' | 'boat' | 'letter';

export interface CoordinatesPuzzle {
  skill: 'coordinates';
  /** The trees named or, with `by`, the corners of the shape to move. */
  points: Point[];
  /** So far right, and so far up. */
  by?: Point;
  /** What the points make, when they are joined in order. */
  picture?: Picture;
}

/** Each picture's corners, from half its width and its height. */
const PICTURES: Record<Picture, (half: number, height: number) => Point[]> = {
  tent: (half, height) => pointsOf(0, 0, 2 * half, 0, half, height),
  flag: (half, height) => pointsOf(0, 0, height, half, 0, 2 * half),
  kite: (half, height) => pointsOf(half, 0, 2 * half, height, half, height + 1, 0, height),
  boat: (half, height) => pointsOf(1, 0, half + 2, 0, half + 3, height - 1, 0, height - 1),
  letter: (half, height) => pointsOf(0, 0, height + 1, 0, height + 1, half + 1, 0, half + 1),
};

const swapped = ({ x, y }: Point): Point => ({ x: y, y: x });
const solve = ({ points, by }: CoordinatesPuzzle): Point[] => (by ? moved(points, by) : points);

/** Two different numbers, so that swapping them shows. */
function pair(random: Random, least: number, most: number): Point {
  const [x, other] = [random.int(least, most), random.int(least, most - 1)];
  return { x, y: other < x ? other : other + 1 };
}

export const coordinates: Skill<CoordinatesPuzzle, Point[], Mistake> = {
  id: 'coordinates',
  mistakes: ['swapped-x-y', 'counted-from-one'],
  // Every puzzle leaves room on the board for both mistakes.
  make({ difficulty }, random) {
    if (difficulty === 'easy') return { skill: 'coordinates', points: [pair(random, 1, EDGE)] };
    const picture = random.pick(Object.keys(PICTURES) as Picture[]);
    if (difficulty === 'medium') {
      const corners = PICTURES[picture](random.int(2, 3), random.int(3, 5));
      return { skill: 'coordinates', points: placed(corners, random, 1, EDGE), picture };
    }
    const corners = PICTURES[picture](random.int(1, 2), random.int(2, 3));
    const { high } = boundsOf(corners);
    const by = pair(random, 1, Math.min(6, EDGE - Math.max(high.x, high.y)));
    return { skill: 'coordinates', points: placed(corners, random, 0, EDGE - Math.max(by.x, by.y)), by, picture };
  },
  solve,
  mistaken: (puzzle) => ({
    'swapped-x-y': puzzle.by ? moved(puzzle.points, swapped(puzzle.by)) : puzzle.points.map(swapped),
    'counted-from-one': moved(solve(puzzle), { x: -1, y: -1 }),
  }),
  isAnswer: (_, answer) => areTrees(answer, 1),
  key: keyOfTrees,
};

const HIDERS = ['toucan', 'sloth', 'frog', 'macaw', 'jaguarCub', 'owl', 'snail', 'hummingbird'] as const;
export type Hider = (typeof HIDERS)[number];

/** Who is found in a tree that is named by itself. */
export const hiderIn = ({ x, y }: Point): Hider => HIDERS[(x + 3 * y) % HIDERS.length] as Hider;

/** One monkey's jumps: across and then up. `asked` are the jumps that it should have made. */
export interface Journey {
  from: Point;
  jumps: Point;
  asked: Point;
}

/** The journey that best shows what an answer did: a wrong monkey's, if there is one. */
export function journeyOf(puzzle: CoordinatesPuzzle, answer: readonly Point[], mistake?: string): Journey {
  const { points, by } = puzzle;
  const right = solve(puzzle);
  const slide = minus(boundsOf(answer).low, boundsOf(points).low);
  const slid = by && keyOfTrees(moved(points, slide)) === keyOfTrees(answer) ? moved(points, slide) : undefined;
  // The tree that each corner was given, where the answer as a whole tells that.
  const given = slid ?? coordinates.mistaken(puzzle)[mistake as Mistake];
  const index = Math.max(
    0,
    right.findIndex((tree, each) => (given ? !samePoint(tree, given[each] as Point) : !hasPoint(answer, tree))),
  );
  const meant = right[index] as Point;
  const [stray = meant] = without(answer, right).sort((a, b) => squaredDistance(a, meant) - squaredDistance(b, meant));
  const from = by ? (points[index] as Point) : { x: 0, y: 0 };
  return { from, jumps: minus(given?.[index] ?? stray, from), asked: minus(meant, from) };
}
