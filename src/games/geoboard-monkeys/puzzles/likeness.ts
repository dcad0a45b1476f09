// How far a figure is from being a shape, and which of its parts settle that.
import type { Point } from '../rules/board.ts';
import { around, distance, dot, turn, turnAt } from '../rules/geometry.ts';
import { minus } from './points.ts';

const CORNERS = {
  triangle: 3,
  'right-triangle': 3,
  'isosceles-triangle': 3,
  'scalene-triangle': 3,
  square: 4,
  rectangle: 4,
  rhombus: 4,
  parallelogram: 4,
  trapezoid: 4,
  kite: 4,
  pentagon: 5,
  hexagon: 6,
  heptagon: 7,
  octagon: 8,
};

export type SpotShape = keyof typeof CORNERS;
export const cornersWanted: Record<SpotShape, number> = CORNERS;

type Ring = readonly Point[];

export const hasNoLevelSide = (ring: Ring): boolean =>
  ring.every(({ x, y }, index) => x !== around(ring, index + 1).x && y !== around(ring, index + 1).y);

export const isDented = (ring: Ring): boolean => ring.some((_, index) => turnAt(ring, index) * turnAt(ring, 0) < 0);

export const sideLengths = (ring: Ring): number[] => ring.map((from, index) => distance(from, around(ring, index + 1)));

/** 0 at a right angle, above 0 at an acute one and below 0 at an obtuse one. */
export const cosineAt = (a: Point, corner: Point, b: Point): number =>
  dot(a, corner, b) / (distance(a, corner) * distance(b, corner));

/** For each corner, 0 if it is a right angle. */
const skews = (ring: Ring): number[] =>
  ring.map((corner, index) => Math.abs(cosineAt(around(ring, index - 1), corner, around(ring, index + 1))));

/** For each pair of a quadrilateral's opposite sides, 0 if they are parallel. */
export function slants(ring: Ring): number[] {
  const origin = { x: 0, y: 0 };
  const step = (side: number): Point => minus(around(ring, side + 1), around(ring, side));
  return [0, 1].map((side) => {
    const [a, b] = [step(side), step(side + 2)];
    return Math.abs(turn(origin, a, b)) / (distance(origin, a) * distance(origin, b));
  });
}

/** 0 for that shape. A side a tenth too long, or a corner six degrees out, makes about 0.1. */
export function distanceFrom(shape: SpotShape, ring: Ring): number {
  const spare = Math.abs(ring.length - CORNERS[shape]);
  const lengths = sideLengths(ring);
  const unequal = (...sides: number[]): number => Math.max(...sides) / Math.min(...sides) - 1;
  const pair = (side: number): number => unequal(around(lengths, side), around(lengths, side + 1));
  if (spare > 0) {
    // A dent, a tiny side or a nearly flat corner is easy to miscount.
    const isSly = isDented(ring) || Math.min(...lengths) < 2 || Math.max(...skews(ring)) > 0.85;
    return spare === 1 && ring.length > 3 && (shape === 'triangle' ? isSly : CORNERS[shape] > 4) ? 0.2 : spare;
  }
  switch (shape) {
    case 'square':
      return Math.max(unequal(...lengths), ...skews(ring));
    case 'rectangle':
      return Math.max(...skews(ring));
    case 'rhombus':
      return unequal(...lengths);
    case 'parallelogram':
      return Math.max(...slants(ring));
    case 'trapezoid':
      return Math.min(...slants(ring));
    case 'kite':
      return Math.min(Math.max(pair(0), pair(2)), Math.max(pair(1), pair(3)));
    case 'right-triangle':
      return Math.min(...skews(ring));
    case 'isosceles-triangle':
      return Math.min(pair(0), pair(1), pair(2));
    case 'scalene-triangle':
      return distanceFrom('isosceles-triangle', ring) === 0 ? 0.2 : 0;
    default:
      return 0;
  }
}

export type Proof = 'count' | 'corner' | 'lengths' | 'parallel';

/** What to look at, to see whether a figure is that shape. */
export function proofFor(shape: SpotShape, ring: Ring): Proof {
  if (ring.length !== CORNERS[shape] || shape === 'triangle' || ring.length > 4) return 'count';
  if (shape === 'parallelogram' || shape === 'trapezoid') return 'parallel';
  if (shape === 'square') return distanceFrom('rectangle', ring) > 0 ? 'corner' : 'lengths';
  return shape === 'rectangle' || shape === 'right-triangle' ? 'corner' : 'lengths';
}
