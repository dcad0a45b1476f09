import type { Point } from './board.ts';
import { areParallel, around, dot, squaredDistance, turnAt } from './geometry.ts';
import type { Shape } from './shapes.ts';

/** Every name that a figure can have. A `dart` is a dented kite, and `polygon` has over twelve corners. */
export type Family =
  | Shape
  | 'quadrilateral'
  | 'rectangle'
  | 'kite'
  | 'dart'
  | 'heptagon'
  | 'nonagon'
  | 'decagon'
  | 'hendecagon'
  | 'dodecagon'
  | 'polygon';

const FROM_FIVE_CORNERS: readonly Family[] = [
  'pentagon',
  'hexagon',
  'heptagon',
  'octagon',
  'nonagon',
  'decagon',
  'hendecagon',
  'dodecagon',
];

function triangleFamilies(a: Point, b: Point, c: Point): Family[] {
  const [ab, bc, ca] = [squaredDistance(a, b), squaredDistance(b, c), squaredDistance(c, a)];
  const bySides = ab === bc || bc === ca || ca === ab ? 'isosceles-triangle' : 'scalene-triangle';
  const right = dot(a, b, c) === 0 || dot(b, c, a) === 0 || dot(c, a, b) === 0;
  return right ? ['right-triangle', bySides, 'triangle'] : [bySides, 'triangle'];
}

function quadrilateralFamilies(a: Point, b: Point, c: Point, d: Point): Family[] {
  const [ab, bc, cd, da] = [squaredDistance(a, b), squaredDistance(b, c), squaredDistance(c, d), squaredDistance(d, a)];
  const parallelPairs = Number(areParallel(a, b, c, d)) + Number(areParallel(b, c, d, a));
  const rhombus = ab === bc && bc === cd && cd === da;
  const rectangle = parallelPairs === 2 && dot(a, b, c) === 0;
  const families: Family[] = [];
  if (rhombus && rectangle) families.push('square');
  if (rectangle) families.push('rectangle');
  if (rhombus) families.push('rhombus');
  if (parallelPairs === 2) families.push('parallelogram');
  if (parallelPairs >= 1) families.push('trapezoid');
  if ((ab === bc && cd === da) || (bc === cd && da === ab)) {
    const ring = [a, b, c, d];
    families.push(ring.every((_, index) => turnAt(ring, index) * turnAt(ring, 0) > 0) ? 'kite' : 'dart');
  }
  return [...families, 'quadrilateral'];
}

/** All the families of a polygon, the most particular first. Each includes its special kinds. */
export function familiesOf(polygon: readonly Point[]): Family[] {
  const corner = (index: number): Point => around(polygon, index);
  if (polygon.length < 3) return [];
  if (polygon.length === 3) return triangleFamilies(corner(0), corner(1), corner(2));
  if (polygon.length === 4) return quadrilateralFamilies(corner(0), corner(1), corner(2), corner(3));
  return [FROM_FIVE_CORNERS[polygon.length - 5] ?? 'polygon'];
}
