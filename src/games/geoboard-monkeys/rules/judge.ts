import { BOARD_SIZE, firstRepeat, isTree, type Point } from './board.ts';
import { type Family, familiesOf } from './families.ts';
import { type Figure, figureOf } from './figure.ts';
import { cornerCounts, type Goal, type Shape, shapes } from './shapes.ts';

type Verdict = 'correct' | 'wrong' | 'special-case';

export type Mistake =
  'corner-count' | 'flat-corner' | 'not-parallel' | 'unequal-sides' | 'no-right-angle' | 'equal-sides' | 'wrong-area';

/** What was built, and how it stands against the shape asked for. */
export interface Judgement extends Figure {
  /** The shape asked for. What was built is in `families`. */
  shape: Shape;
  verdict: Verdict;
  /** Present when the verdict is `wrong`. */
  mistake?: Mistake;
}

interface Definition {
  /** The families that it must be in, each with the mistake of not being in it. The first to fail is named. */
  needs: readonly (readonly [Family, Mistake])[];
  special?: readonly Family[];
}

const TWO_PARALLEL_PAIRS = ['parallelogram', 'not-parallel'] as const;
const FOUR_EQUAL_SIDES = ['rhombus', 'unequal-sides'] as const;

const DEFINITIONS: Partial<Record<Family, Definition>> = {
  square: { needs: [TWO_PARALLEL_PAIRS, FOUR_EQUAL_SIDES, ['rectangle', 'no-right-angle']] },
  rectangle: { needs: [TWO_PARALLEL_PAIRS, ['rectangle', 'no-right-angle']], special: ['square'] },
  kite: { needs: [['kite', 'unequal-sides']], special: ['rhombus'] },
  rhombus: { needs: [TWO_PARALLEL_PAIRS, FOUR_EQUAL_SIDES], special: ['square'] },
  parallelogram: { needs: [TWO_PARALLEL_PAIRS], special: ['rhombus', 'rectangle'] },
  trapezoid: { needs: [['trapezoid', 'not-parallel']], special: ['parallelogram'] },
  'isosceles-triangle': { needs: [['isosceles-triangle', 'unequal-sides']] },
  'right-triangle': { needs: [['right-triangle', 'no-right-angle']] },
  'scalene-triangle': { needs: [['scalene-triangle', 'equal-sides']] },
};

export function isSpecial(families: readonly Family[], shape: Family): boolean {
  return DEFINITIONS[shape]?.special?.some((family) => families.includes(family)) ?? false;
}

/** Whether a polygon, joined in this order, is the shape and no special kind of it. */
export function isPlainly(shape: Shape, polygon: readonly Point[]): boolean {
  const families = familiesOf(polygon);
  return families.includes(shape) && !isSpecial(families, shape);
}

/** The first of the shape's properties that a polygon with the right number of corners lacks. */
export function lackedBy(families: readonly Family[], shape: Family): Mistake | undefined {
  return DEFINITIONS[shape]?.needs.find(([family]) => !families.includes(family))?.[1];
}

function shapeMistake({ outline, flat, families }: Figure, shape: Shape): Mistake | undefined {
  if (outline.length !== cornerCounts[shape]) return 'corner-count';
  if (flat.length > 0) return 'flat-corner';
  return lackedBy(families, shape);
}

/** Judges any number of monkeys on different trees against a round's goal. */
export function judge(monkeys: readonly Point[], { shape, area, specialCases }: Goal): Judgement {
  const figure = figureOf(monkeys, area);
  const mistake = shapeMistake(figure, shape);
  if (mistake) return { shape, verdict: 'wrong', mistake, ...figure };
  const special = isSpecial(figure.families, shape);
  // A shape that the prompt rules out is always a free retry, whatever its area.
  const ruledOut = special && specialCases === 'retry';
  if (area !== undefined && figure.area !== area && !ruledOut) {
    return { shape, verdict: 'wrong', mistake: 'wrong-area', ...figure };
  }
  return { shape, verdict: special ? 'special-case' : 'correct', ...figure };
}

export function winsRound({ verdict }: Judgement, { specialCases }: Goal): boolean {
  return verdict === 'correct' || (verdict === 'special-case' && specialCases === 'accept');
}

function readPoint(input: unknown, index: number): Point {
  const { x, y } = (input ?? {}) as Partial<Record<'x' | 'y', unknown>>;
  if (typeof x !== 'number' || typeof y !== 'number')
    throw new Error(`points[${index}] must be {x, y}, with two numbers`);
  if (!isTree({ x, y })) {
    throw new Error(`The point (${x}, ${y}) is off the board: x and y are whole numbers from 0 to ${BOARD_SIZE - 1}`);
  }
  // Adding 0 turns -0 into 0.
  return { x: x + 0, y: y + 0 };
}

/**
 * Judges points on the 11 × 11 board as one of the eleven shapes. The verdict never depends on their order.
 * Throws on an unknown shape, a point off the board or a repeated point.
 */
export function judgeShape(points: readonly Point[], shape: Shape): Judgement {
  if (!shapes.includes(shape)) throw new Error(`Unknown shape "${String(shape)}". The shapes are ${shapes.join(', ')}`);
  if (!Array.isArray(points)) throw new Error('points must be a list of {x, y}');
  const monkeys = Array.from(points, readPoint);
  const repeat = firstRepeat(monkeys);
  if (repeat) throw new Error(`The point (${repeat.x}, ${repeat.y}) is repeated`);
  return judge(monkeys, { shape, specialCases: 'retry' });
}
