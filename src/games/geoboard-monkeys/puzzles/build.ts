import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { OTHER, type Setting, type Skill } from '../../../play/puzzles/skill.ts';
import { hasPoint, type Point } from '../rules/board.ts';
import { familiesOf } from '../rules/families.ts';
import { areaOf, areParallel, around, dot, perimeterOf, squaredDistance } from '../rules/geometry.ts';
import { isSpecial, lackedBy } from '../rules/judge.ts';
import { completion, type Kind, thirds } from './completions.ts';
import { areTrees, EDGE, keyOfTrees, placed, polygonsThrough, turned } from './points.ts';

export type BuildShape = Exclude<Kind, 'triangle' | 'any'>;
type Tested = 'special-case' | 'no-right-angle' | 'unequal-sides' | 'not-parallel';
export type BuildMistake = Tested | 'corner-count' | 'flat-corner';

export interface BuildPuzzle {
  skill: 'build';
  shape: BuildShape;
  pinned: Point[];
  /** Present where the pinned corners would let the shape stand upright, and it may not. */
  tilted?: true;
}

/** For each shape, what a child builds who makes each mistake. */
const BUILT: Record<BuildShape, Partial<Record<Tested, Kind>>> = {
  square: { 'no-right-angle': 'rhombus', 'unequal-sides': 'parallelogram', 'not-parallel': 'any' },
  rectangle: { 'special-case': 'square', 'no-right-angle': 'parallelogram', 'not-parallel': 'any' },
  rhombus: { 'special-case': 'square', 'unequal-sides': 'parallelogram', 'not-parallel': 'any' },
  parallelogram: { 'special-case': 'parallelogram', 'not-parallel': 'any' },
  trapezoid: { 'special-case': 'parallelogram', 'not-parallel': 'any' },
  kite: { 'special-case': 'rhombus', 'unequal-sides': 'any' },
  'isosceles-triangle': { 'unequal-sides': 'triangle' },
  'right-triangle': { 'no-right-angle': 'triangle' },
};
const SHAPES = Object.keys(BUILT) as BuildShape[];
const TESTED: readonly Tested[] = ['special-case', 'no-right-angle', 'unequal-sides', 'not-parallel'];
/** Two corners can leave these no way to stand upright. The others always have one. */
const TILTED_BY_PINS: readonly BuildShape[] = ['square', 'rectangle', 'rhombus', 'isosceles-triangle'];

export const cornersOf = (shape: string): number => (shape.endsWith('triangle') ? 3 : 4);

/** Three corners have settled whether a shape is a square, and whether it is a rhombus. */
function canTest(shape: BuildShape, mistake: Tested, difficulty: Difficulty): boolean {
  const kind = BUILT[shape][mistake];
  return difficulty === 'easy' && (kind === 'square' || shape === 'square')
    ? kind === 'parallelogram' || kind === 'any'
    : Boolean(kind);
}

const shapesFor = ({ difficulty, shapes }: Setting): readonly BuildShape[] =>
  (shapes as BuildShape[] | undefined) ?? (difficulty === 'hard' ? TILTED_BY_PINS : SHAPES);

export const isLevel = (ring: readonly Point[], side: number): boolean =>
  around(ring, side).x === around(ring, side + 1).x || around(ring, side).y === around(ring, side + 1).y;

/** Whether the sides that a textbook draws level or upright are so. */
function isUpright(shape: BuildShape, ring: readonly Point[]): boolean {
  return ring.some((corner, side) => {
    const at = (step: number): Point => around(ring, side + step);
    if (shape === 'right-triangle' && dot(at(-1), corner, at(1)) !== 0) return false;
    return isLevel(ring, side) && (shape !== 'trapezoid' || areParallel(corner, at(1), at(2), at(3)));
  });
}

export function judgeBuild(
  { shape, tilted }: Pick<BuildPuzzle, 'shape' | 'tilted'>,
  corners: readonly Point[],
): 'correct' | BuildMistake | typeof OTHER {
  if (corners.length !== cornersOf(shape)) return 'corner-count';
  const rings = polygonsThrough(corners);
  const [ring] = rings;
  if (!ring) return 'flat-corner';
  // Books disagree on whether a dart is a kite, so the prompt rules it out and no mistake is named.
  if (shape === 'kite' && rings.length > 1 && rings.some((each) => familiesOf(each).includes('dart'))) return OTHER;
  const families = familiesOf(ring);
  const lacked = lackedBy(families, shape) as Tested | undefined;
  if (lacked) return lacked;
  if (isSpecial(families, shape)) return 'special-case';
  return tilted && isUpright(shape, ring) ? OTHER : 'correct';
}

/** No sliver: its shape is plain to see. */
const isPlump = (ring: readonly Point[]): boolean =>
  areaOf(ring) >= Math.max(3, perimeterOf(ring) ** 2 / (ring.length === 3 ? 32 : 23));

function solution(puzzle: BuildPuzzle, isSlanted: boolean): Point[] | undefined {
  return completion(
    puzzle.shape,
    puzzle.pinned,
    (ring) =>
      isPlump(ring) &&
      !(isSlanted && ring.some((_, side) => isLevel(ring, side))) &&
      judgeBuild(puzzle, ring) === 'correct',
  );
}

/** From one pinned corner to the next. */
function stepFor(shape: BuildShape, difficulty: Difficulty, random: Random): Point {
  if (difficulty === 'hard') {
    const x = random.int(1, 4);
    // The only upright rectangle on a step of 45 degrees is a square, which is ruled out. One step is cramped.
    if (shape === 'rectangle') return { x: Math.max(2, x), y: Math.max(2, x) };
    // An upright triangle on so long a side would leave the board.
    return shape === 'isosceles-triangle' ? { x: 5 + (x % 2), y: 7 + (x % 2) } : { x, y: random.int(2, 4) };
  }
  const leans = shape === 'rhombus' || shape === 'kite' || (cornersOf(shape) === 3 && difficulty === 'medium');
  return leans ? { x: random.int(1, 3), y: random.int(2, 4) } : { x: random.int(2, 6), y: 0 };
}

/** A third corner near the second. With `invitesSpecial`, the three are also corners of a special kind. */
function thirdPin(
  shape: BuildShape,
  [a, b]: [Point, Point],
  invitesSpecial: boolean,
  random: Random,
): Point | undefined {
  const kind = !invitesSpecial || shape === 'trapezoid' ? shape : shape === 'kite' ? 'rhombus' : 'rectangle';
  // A rhombus or a kite stands on its point.
  const stands = (c: Point): boolean => (shape !== 'kite' && shape !== 'rhombus') || c.x === a.x || c.y === a.y;
  const near = thirds(kind, a, b).filter((c) => squaredDistance(b, c) <= 25 && stands(c));
  return near.length > 0 ? random.pick(near) : undefined;
}

function attempt(
  shape: BuildShape,
  difficulty: Difficulty,
  random: Random,
  aim?: BuildMistake,
): BuildPuzzle | undefined {
  const step = turned(stepFor(shape, difficulty, random), random.int(0, 7));
  const pinned = placed([{ x: 0, y: 0 }, step], random, 1, EDGE - 1) as [Point, Point];
  const puzzle: BuildPuzzle = { skill: 'build', shape, pinned };
  if (difficulty === 'easy' && cornersOf(shape) === 4) {
    const third = thirdPin(shape, pinned, aim === 'special-case', random);
    const ring = third && solution({ ...puzzle, pinned: [...pinned, third] }, false);
    // In the solution's order, so that the vine through them is two of its sides.
    return ring && { ...puzzle, pinned: ring.slice(0, 3) };
  }
  if (difficulty !== 'hard') return solution(puzzle, false) && puzzle;
  if (!TILTED_BY_PINS.includes(shape)) puzzle.tilted = true;
  else if (completion(shape, pinned, (ring) => isUpright(shape, ring) && judgeBuild(puzzle, ring) === 'correct'))
    return undefined;
  return solution(puzzle, true) && puzzle;
}

function mistakenAs(puzzle: BuildPuzzle, mistake: Tested): Point[] | undefined {
  const kind = BUILT[puzzle.shape][mistake];
  return kind && completion(kind, puzzle.pinned, (corners) => judgeBuild(puzzle, corners) === mistake);
}

export const build: Skill<BuildPuzzle, Point[], BuildMistake> = {
  id: 'build',
  mistakes: ['special-case', 'corner-count', 'flat-corner', 'not-parallel', 'unequal-sides', 'no-right-angle'],
  habits: ['special-case'],
  shapes: SHAPES,
  testable: (setting) =>
    TESTED.filter((id) => shapesFor(setting).some((shape) => canTest(shape, id, setting.difficulty))),
  make(setting, random, aim) {
    const { difficulty } = setting;
    const shape = random.pick(shapesFor(setting).filter((each) => !aim || canTest(each, aim as Tested, difficulty)));
    for (;;) {
      const puzzle = attempt(shape, difficulty, random, aim);
      if (puzzle && (!aim || mistakenAs(puzzle, aim as Tested))) return puzzle;
    }
  },
  solve: (puzzle) => solution(puzzle, Boolean(puzzle.tilted)) as Point[],
  mistaken: (puzzle) => Object.fromEntries(TESTED.map((mistake) => [mistake, mistakenAs(puzzle, mistake)])),
  isAnswer: ({ pinned }, answer) => areTrees(answer, 3) && pinned.every((pin) => hasPoint(answer, pin)),
  key: keyOfTrees,
  judge: judgeBuild,
};
