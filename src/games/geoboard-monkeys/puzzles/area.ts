import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { OTHER, type Skill } from '../../../play/puzzles/skill.ts';
import type { Point } from '../rules/board.ts';
import { around, distance, dot } from '../rules/geometry.ts';
import { cornersOf } from './build.ts';
import { areTrees, EDGE, keyOfTrees, moved, pointsOf, polygonsThrough } from './points.ts';

export interface AreaPuzzle {
  skill: 'area';
  shape: 'rectangle' | 'right-triangle';
  area?: number;
  perimeter?: number;
}

type Mistake = 'swapped-measures' | 'counted-trees' | 'forgot-to-halve';

/** Whether the two sides that meet at a right angle give an answer of some kind. */
type Rule = (puzzle: AreaPuzzle, long: number, short: number) => boolean;

const MOST_AREA = 50;
const USUAL_EASY_AREA = 32;
/** A rectangle can have one of these as both its measures, so getting one right would look like swapping them. */
const TWO_FACED = [16, 18];

/** Every pair of whole sides that fits on the board, the squarest first. */
const SIDES = Array.from({ length: EDGE }, (_, more) =>
  Array.from({ length: EDGE - more }, (_, index) => [index + 1 + more, index + 1] as const),
).flat();

// A tilted side's length is a root.
const is = (asked: number | undefined, built: number): boolean => asked !== undefined && Math.abs(asked - built) < 1e-9;
const areaWith = ({ shape }: AreaPuzzle, a: number, b: number): number => (shape === 'rectangle' ? a * b : (a * b) / 2);
const perimeterWith = ({ shape }: AreaPuzzle, a: number, b: number): number =>
  shape === 'rectangle' ? 2 * (a + b) : a + b + Math.sqrt(a * a + b * b);

const isRight: Rule = (puzzle, a, b) =>
  (puzzle.area === undefined || is(puzzle.area, areaWith(puzzle, a, b))) &&
  (puzzle.perimeter === undefined || is(puzzle.perimeter, perimeterWith(puzzle, a, b)));

const RULES: Record<Mistake, Rule> = {
  'swapped-measures': (puzzle, a, b) =>
    is(puzzle.area, perimeterWith(puzzle, a, b)) || is(puzzle.perimeter, areaWith(puzzle, a, b)),
  'counted-trees': (puzzle, a, b) => isRight(puzzle, a + 1, b + 1),
  'forgot-to-halve': (puzzle, a, b) => puzzle.shape === 'right-triangle' && is(puzzle.area, a * b),
};
const MISTAKES = Object.keys(RULES) as Mistake[];

/**
 * Whether no answer fits two mistakes. That rules out every even area under 24: a strip of 1 by 5 has 12 trees and a
 * perimeter of 12, so nobody could tell what its builder thought.
 */
function isTelling(puzzle: AreaPuzzle): boolean {
  const { 'swapped-measures': swapped, 'counted-trees': counted, 'forgot-to-halve': whole } = RULES;
  return SIDES.every(
    ([a, b]) => Number(swapped(puzzle, a, b)) + Number(counted(puzzle, a, b)) + Number(whole(puzzle, a, b)) < 2,
  );
}

function draft(difficulty: Difficulty, random: Random, aim: Mistake | undefined): AreaPuzzle {
  if (difficulty === 'hard' && (aim === 'forgot-to-halve' || (aim !== 'swapped-measures' && random.int(0, 2) === 0))) {
    return { skill: 'area', shape: 'right-triangle', area: random.int(1, 4) * random.int(2, 8) };
  }
  const [a, b] = [random.int(difficulty === 'easy' ? 1 : 2, 7), random.int(2, EDGE)];
  const [area, perimeter] = [a * b, 2 * (a + b)];
  const asked = { easy: [{ area }], medium: [{ area }, { perimeter }], hard: [{ area, perimeter }] }[difficulty];
  return { skill: 'area', shape: 'rectangle', ...random.pick<Partial<AreaPuzzle>>(asked) };
}

function builtBy(puzzle: AreaPuzzle, rule: Rule): Point[] | undefined {
  const sides = SIDES.find(([a, b]) => rule(puzzle, a, b) && (rule === isRight || !isRight(puzzle, a, b)));
  if (!sides) return undefined;
  const [a, b] = sides;
  const corners = puzzle.shape === 'rectangle' ? pointsOf(0, 0, a, 0, a, b, 0, b) : pointsOf(0, 0, a, 0, 0, b);
  return moved(corners, { x: (EDGE - a) >> 1, y: (EDGE - b) >> 1 });
}

/** A right angle of the shape and the corners on each side of it. Undefined if the corners do not make the shape. */
export function squareCorner({ shape }: AreaPuzzle, corners: readonly Point[]): [Point, Point, Point] | undefined {
  const ring = (corners.length === cornersOf(shape) && polygonsThrough(corners)[0]) || [];
  const right = ring
    .map((corner, index): [Point, Point, Point] => [around(ring, index - 1), corner, around(ring, index + 1)])
    .filter((angle) => dot(...angle) === 0);
  return right.length === (shape === 'rectangle' ? 4 : 1) ? right[0] : undefined;
}

export const area: Skill<AreaPuzzle, Point[], Mistake> = {
  id: 'area',
  mistakes: MISTAKES,
  testable: ({ difficulty }) => [
    ...(difficulty === 'hard' ? ['forgot-to-halve' as const] : []),
    'swapped-measures',
    'counted-trees',
  ],
  make({ difficulty }, random, aim) {
    for (;;) {
      const puzzle = draft(difficulty, random, aim);
      if ((puzzle.area ?? 0) > MOST_AREA || puzzle.area === puzzle.perimeter) continue;
      // The youngest mostly get the smaller numbers.
      if (difficulty === 'easy' && (puzzle.area ?? 0) > USUAL_EASY_AREA && random.int(0, 7) > 0) continue;
      if (
        puzzle.area &&
        puzzle.perimeter &&
        TWO_FACED.some((each) => each === puzzle.area || each === puzzle.perimeter)
      )
        continue;
      if ((!aim || builtBy(puzzle, RULES[aim])) && isTelling(puzzle)) return puzzle;
    }
  },
  solve: (puzzle) => builtBy(puzzle, isRight) as Point[],
  mistaken: (puzzle) => Object.fromEntries(MISTAKES.map((id) => [id, builtBy(puzzle, RULES[id])])),
  isAnswer: (_, answer) => areTrees(answer, 3),
  key: keyOfTrees,
  judge(puzzle, answer) {
    const angle = squareCorner(puzzle, answer);
    if (!angle) return OTHER;
    const [a, b] = [distance(angle[0], angle[1]), distance(angle[1], angle[2])];
    return isRight(puzzle, a, b) ? 'correct' : (MISTAKES.find((id) => RULES[id](puzzle, a, b)) ?? OTHER);
  },
};
