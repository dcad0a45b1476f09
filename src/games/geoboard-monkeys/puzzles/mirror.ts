import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { OTHER, type Skill } from '../../../play/puzzles/skill.ts';
import { isTree, type Point } from '../rules/board.ts';
import { turn } from '../rules/geometry.ts';
import { reflected } from './completions.ts';
import { areTrees, atOrigin, boundsOf, EDGE, keyOfTrees, minus, moved, plus, pointsOf, turned } from './points.ts';

export interface MirrorPuzzle {
  skill: 'mirror';
  figure: Point[];
  /** Where the river meets the board's edges. */
  line: [Point, Point];
}

type Mistake = 'slid' | 'wrong-distance' | 'ignored-slant';

/** None has any symmetry, so every flip of it looks different. */
const FIGURES: readonly Point[][] = [
  pointsOf(0, 0, 3, 0, 0, 2),
  pointsOf(0, 0, 2, 0, 0, 4),
  pointsOf(0, 0, 3, 0, 0, 4),
  pointsOf(0, 0, 3, 1, 0, 4),
  pointsOf(0, 0, 2, 1, 0, 3),
  pointsOf(0, 0, 3, 0, 1, 2, 0, 2),
  pointsOf(0, 0, 2, 0, 2, 1, 0, 4),
  pointsOf(0, 0, 3, 0, 3, 2, 0, 3),
  pointsOf(0, 0, 2, 1, 2, 2, 0, 4),
];
const MIDDLE: Point = { x: EDGE / 2, y: EDGE / 2 };
/** The ways of `turned` that flip left to right, and top to bottom. */
const FLIPS = [4, 6] as const;

export const reflectionOf = ({ figure, line }: MirrorPuzzle): Point[] =>
  figure.map((point) => reflected(point, ...line));
export const isSlanted = ({ line: [from, to] }: MirrorPuzzle): boolean => from.x !== to.x && from.y !== to.y;

/** A figure left of an upright river, or under a rising one. Undefined if it or its reflection would not fit. */
function laidOut(difficulty: Difficulty, random: Random): Omit<MirrorPuzzle, 'skill'> | undefined {
  const way = random.int(0, 7);
  const corners = atOrigin(random.pick(FIGURES).map((point) => turned(point, way)));
  const { high } = boundsOf(corners);
  if (difficulty === 'hard') {
    const y = random.int(0, 3);
    const x = y + Math.max(...corners.map((corner) => corner.y - corner.x)) + random.int(0, 3);
    const figure = moved(corners, { x, y });
    return figure.every(isTree)
      ? {
          figure,
          line: [
            { x: 0, y: 0 },
            { x: EDGE, y: EDGE },
          ],
        }
      : undefined;
  }
  const river = random.int(4, 6);
  const gap = difficulty === 'easy' ? 0 : random.int(1, 3);
  if (gap + high.x > Math.min(river, EDGE - river)) return undefined;
  const figure = moved(corners, { x: river - gap - high.x, y: random.int(1, EDGE - 1 - high.y) });
  return {
    figure,
    line: [
      { x: river, y: 0 },
      { x: river, y: EDGE },
    ],
  };
}

/** The points, slid as near to the place of the others as the board allows. */
function slidTo(points: readonly Point[], place: readonly Point[]): Point[] {
  const start = atOrigin(points);
  const [{ high }, { low }] = [boundsOf(start), boundsOf(place)];
  return moved(start, { x: Math.min(low.x, EDGE - high.x), y: Math.min(low.y, EDGE - high.y) });
}

/** The reflection a step nearer to the river or, if it touches the river, a step further off. */
function misplaced(puzzle: MirrorPuzzle, reflection: Point[]): Point[] | undefined {
  const sides = reflection.map((point) => turn(...puzzle.line, point));
  const off = sides.findIndex((side) => side !== 0);
  const { x, y } = minus(puzzle.figure[off] as Point, reflection[off] as Point);
  const steps = sides.includes(0) ? [-1, 1] : [1, -1];
  return steps
    .map((step) => moved(reflection, { x: step * Math.sign(x), y: step * Math.sign(y) }))
    .find((points) => points.every(isTree));
}

export const mirror: Skill<MirrorPuzzle, Point[], Mistake> = {
  id: 'mirror',
  mistakes: ['slid', 'wrong-distance', 'ignored-slant'],
  testable: ({ difficulty }) => (difficulty === 'hard' ? mirror.mistakes : ['slid', 'wrong-distance']),
  make({ difficulty }, random) {
    for (;;) {
      const laid = laidOut(difficulty, random);
      if (!laid) continue;
      // Even ways keep an upright river upright.
      const way = difficulty === 'easy' ? 2 * random.int(0, 3) : random.int(0, 7);
      const turnBoard = (point: Point): Point => plus(turned(minus(point, MIDDLE), way), MIDDLE);
      return {
        skill: 'mirror',
        figure: laid.figure.map(turnBoard),
        line: [turnBoard(laid.line[0]), turnBoard(laid.line[1])],
      };
    }
  },
  solve: reflectionOf,
  mistaken(puzzle) {
    const reflection = reflectionOf(puzzle);
    const flipped = puzzle.figure.map((point) => turned(point, FLIPS[0]));
    return {
      slid: slidTo(puzzle.figure, reflection),
      'wrong-distance': misplaced(puzzle, reflection),
      'ignored-slant': isSlanted(puzzle) ? slidTo(flipped, reflection) : undefined,
    };
  },
  isAnswer: (_, answer) => areTrees(answer, 1),
  key: keyOfTrees,
  judge(puzzle, answer) {
    const reflection = reflectionOf(puzzle);
    if (keyOfTrees(answer) === keyOfTrees(reflection)) return 'correct';
    const built = keyOfTrees(atOrigin(answer));
    const isLike = (points: readonly Point[]): boolean => keyOfTrees(atOrigin(points)) === built;
    if (isLike(puzzle.figure)) return 'slid';
    if (isLike(reflection)) return 'wrong-distance';
    const isFlip = isSlanted(puzzle) && FLIPS.some((way) => isLike(puzzle.figure.map((point) => turned(point, way))));
    return isFlip ? 'ignored-slant' : OTHER;
  },
};
