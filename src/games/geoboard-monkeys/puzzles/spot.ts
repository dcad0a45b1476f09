import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { OTHER, type Setting, type Skill } from '../../../play/puzzles/skill.ts';
import type { Point } from '../rules/board.ts';
import { familiesOf } from '../rules/families.ts';
import { CHOICES, indexesOf, isChoice, keyOfChoice } from './choices.ts';
import { cornersWanted, distanceFrom, hasNoLevelSide, isDented, type SpotShape } from './likeness.ts';
import { outlines } from './outlines.ts';
import { placed, turned } from './points.ts';

export interface SpotPuzzle {
  skill: 'spot';
  shape: SpotShape;
  /** Six outlines, of which two to four are that shape. */
  figures: Point[][];
}

type LeftOut = 'upright-only' | 'special-left-out' | 'dents-left-out';
type Mistake = LeftOut | 'looks-close';

const SHAPES = Object.keys(cornersWanted) as SpotShape[];
const USUAL: Record<Difficulty, readonly SpotShape[]> = {
  easy: ['triangle', 'square', 'rectangle'],
  medium: ['rhombus', 'parallelogram', 'trapezoid', 'kite', 'pentagon', 'hexagon', 'heptagon', 'octagon'],
  hard: SHAPES,
};

const SPECIAL_KINDS: Partial<Record<SpotShape, SpotShape[]>> = {
  rectangle: ['square'],
  rhombus: ['square'],
  parallelogram: ['rectangle', 'rhombus'],
};

/** A figure nearer than `FAIR` to a shape cannot be told from it by eye. One nearer than `CLOSE` is a near miss. */
const FAIR = 0.12;
const CLOSE = 0.34;

/** The outlines are sorted once for each shape, which asks about each of them many times. */
const families = new WeakMap<readonly Point[], ReturnType<typeof familiesOf>>();

function is(shape: SpotShape, ring: readonly Point[]): boolean {
  const found = families.get(ring) ?? familiesOf(ring);
  families.set(ring, found);
  return found.includes(shape);
}

/** The figures that each way of thinking leaves out. */
const LEAVES_OUT: Record<LeftOut, (ring: readonly Point[], shape: SpotShape) => boolean> = {
  'upright-only': hasNoLevelSide,
  'special-left-out': (ring, shape) => SPECIAL_KINDS[shape]?.some((kind) => is(kind, ring)) ?? false,
  'dents-left-out': isDented,
};
const LEFT_OUT = Object.keys(LEAVES_OUT) as LeftOut[];

function canTest(shape: SpotShape, mistake: Mistake): boolean {
  if (mistake === 'special-left-out') return shape in SPECIAL_KINDS;
  return mistake !== 'dents-left-out' || cornersWanted[shape] > 4;
}

/** Leaves out what books disagree on, and what is too near a border to see. */
function isFair(shape: SpotShape, ring: readonly Point[]): boolean {
  if (shape === 'trapezoid' && is('parallelogram', ring)) return false;
  if (shape === 'kite' && (is('rhombus', ring) || isDented(ring))) return false;
  const borders: SpotShape[] = [shape === 'scalene-triangle' ? 'isosceles-triangle' : shape];
  if (is(shape, ring)) borders.push(...(SPECIAL_KINDS[shape] ?? []));
  return borders.every((border) => is(border, ring) || distanceFrom(border, ring) >= FAIR);
}

/** A shape's own figures by the mistakes that leave them out, such as '' for none, and its misses by how near. */
type Piles = Record<string, Point[][]>;
const sorted = new Map<SpotShape, Piles>();

function pilesOf(shape: SpotShape): Piles {
  const piles: Piles = sorted.get(shape) ?? {};
  if (sorted.has(shape)) return piles;
  for (const ring of outlines) {
    const spare = Math.abs(ring.length - cornersWanted[shape]);
    if (spare > 2 || !isFair(shape, ring)) continue;
    const far = distanceFrom(shape, ring);
    const miss = far < CLOSE ? 'close' : spare === 0 ? 'alike' : 'unlike';
    const name = is(shape, ring) ? LEFT_OUT.filter((id) => LEAVES_OUT[id](ring, shape)).join() : miss;
    piles[name] = [...(piles[name] ?? []), ring];
  }
  sorted.set(shape, piles);
  return piles;
}

const MISSES: Record<Difficulty, string[]> = {
  easy: ['alike', 'unlike', 'alike', 'unlike'],
  medium: ['alike', 'close', 'alike', 'unlike'],
  hard: ['close', 'close', 'close', 'alike'],
};

const shapesFor = ({ difficulty, shapes }: Setting): readonly SpotShape[] =>
  (shapes as SpotShape[] | undefined) ?? USUAL[difficulty];

/** One plain figure, so that no mistake leaves nothing, and one of its own for each mistake tested. */
function pilesToPick(shape: SpotShape, random: Random, aim: Mistake | undefined): string[] {
  const isWanted = (id: LeftOut): boolean =>
    id === aim || random.int(1, 4) <= (id === 'special-left-out' && shape !== 'rectangle' ? 1 : 3);
  const own = LEFT_OUT.filter((id) => canTest(shape, id) && isWanted(id));
  const names = ['', ...own];
  const more = ['', ...own, own.join()];
  for (const count = random.int(2, 4); names.length < count; ) names.push(random.pick(more));
  return names;
}

const solve = ({ shape, figures }: SpotPuzzle): number[] => indexesOf(figures, (ring) => is(shape, ring));

function leftIn({ shape, figures }: SpotPuzzle, right: number[], id: LeftOut): number[] {
  return right.filter((index) => !LEAVES_OUT[id](figures[index] as Point[], shape));
}

export const spot: Skill<SpotPuzzle, number[], Mistake> = {
  id: 'spot',
  mistakes: [...LEFT_OUT, 'looks-close'],
  shapes: SHAPES,
  testable: (setting) =>
    (['special-left-out', 'dents-left-out', 'upright-only', 'looks-close'] as const).filter((id) =>
      shapesFor(setting).some((shape) => canTest(shape, id)),
    ),
  make(setting, random, aim) {
    const able = shapesFor(setting).filter((shape) => !aim || canTest(shape, aim));
    // A square among rectangles is the special kind that children meet first, and leave out most.
    const shape = aim === 'special-left-out' && able.includes('rectangle') ? 'rectangle' : random.pick(able);
    const piles = pilesOf(shape);
    const dealt: Point[][] = [];
    for (const name of [...pilesToPick(shape, random, aim), ...MISSES[setting.difficulty]]) {
      const spares = MISSES[setting.difficulty].includes(name) ? ['alike', 'unlike'] : [];
      const left = (pile: string): Point[][] => piles[pile]?.filter((ring) => !dealt.includes(ring)) ?? [];
      const pile = [name, ...spares].find((each) => left(each).length > 0);
      if (pile !== undefined && dealt.length < CHOICES) dealt.push(random.pick(left(pile)));
    }
    const figures = random.shuffle(dealt).map((ring) => {
      const way = hasNoLevelSide(ring) ? random.int(0, 7) : 4 * random.int(0, 1);
      return placed(
        ring.map((point) => turned(point, way)),
        random,
        0,
        10,
      );
    });
    return { skill: 'spot', shape, figures };
  },
  solve,
  mistaken(puzzle) {
    const right = solve(puzzle);
    const far = puzzle.figures.map((ring) => distanceFrom(puzzle.shape, ring) || Number.POSITIVE_INFINITY);
    return {
      ...Object.fromEntries(LEFT_OUT.map((id) => [id, leftIn(puzzle, right, id)])),
      'looks-close': [...right, far.indexOf(Math.min(...far))].sort(),
    };
  },
  isAnswer: (_, answer) => isChoice(answer),
  key: keyOfChoice,
  judge(puzzle, answer) {
    const right = solve(puzzle);
    if (right.every((index) => answer.includes(index))) return answer.length > right.length ? 'looks-close' : 'correct';
    return LEFT_OUT.find((id) => keyOfChoice(leftIn(puzzle, right, id)) === keyOfChoice(answer)) ?? OTHER;
  },
};
