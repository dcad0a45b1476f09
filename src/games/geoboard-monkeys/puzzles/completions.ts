// The ways to finish a shape from some of its corners. They are likely, not certain, so the caller judges them.
import { isTree, type Point, trees } from '../rules/board.ts';
import { dot, squaredDistance, turn } from '../rules/geometry.ts';
import { minus, plus } from './points.ts';

/** A shape to build, or `any` for any four corners. */
export type Kind =
  | 'square'
  | 'rectangle'
  | 'rhombus'
  | 'parallelogram'
  | 'trapezoid'
  | 'kite'
  | 'isosceles-triangle'
  | 'right-triangle'
  | 'triangle'
  | 'any';

type Three = readonly [Point, Point, Point];

const MIDDLE: Point = { x: 5, y: 5 };
const fromTheMiddle = [...trees].sort((a, b) => squaredDistance(a, MIDDLE) - squaredDistance(b, MIDDLE));

const isRight = (a: Point, b: Point, c: Point): boolean => dot(a, b, c) * dot(b, c, a) * dot(c, a, b) === 0;

function isIsosceles(a: Point, b: Point, c: Point): boolean {
  const side = squaredDistance(a, b);
  return (
    side === squaredDistance(b, c) || side === squaredDistance(c, a) || squaredDistance(b, c) === squaredDistance(c, a)
  );
}

/** What any three corners of the shape must make. */
const THREE_CORNERS: Partial<Record<Kind, (a: Point, b: Point, c: Point) => boolean>> = {
  square: (a, b, c) => isRight(a, b, c) && isIsosceles(a, b, c),
  rectangle: isRight,
  rhombus: isIsosceles,
  'isosceles-triangle': isIsosceles,
  'right-triangle': isRight,
};

/** The mirror image of a point in the line through two others. */
export function reflected(point: Point, from: Point, to: Point): Point {
  const [along, length] = [minus(to, from), squaredDistance(from, to)];
  const twice = 2 * turn(from, to, point);
  return { x: point.x + (twice * along.y) / length, y: point.y - (twice * along.x) / length };
}

/** Points along a ray, a row or a column apart, from a little past the step's end back to its start. */
function along(from: Point, step: Point): Point[] {
  const rows = Math.max(Math.abs(step.x), Math.abs(step.y));
  const points: Point[] = [];
  for (let row = rows + 2; row > 0; row--) {
    points.push({ x: from.x + (step.x * row) / rows, y: from.y + (step.y * row) / rows });
  }
  return points;
}

/** Where the corner across from `b` could be. */
function fourths(kind: Kind, [a, b, c]: Three): Point[] {
  const opposite = plus(c, minus(a, b));
  if (kind === 'trapezoid') return [...along(c, minus(a, b)), ...along(a, minus(c, b))];
  if (kind !== 'kite') return [opposite];
  return squaredDistance(a, b) === squaredDistance(b, c) ? along(b, minus(opposite, b)) : [reflected(b, a, c)];
}

export function thirds(kind: Kind, a: Point, b: Point): Point[] {
  const fits = THREE_CORNERS[kind];
  return fromTheMiddle.filter((c) => turn(a, b, c) !== 0 && (fits?.(a, b, c) ?? true));
}

/** The first way to finish two or three corners that `isWanted`. */
export function completion(
  kind: Kind,
  pinned: readonly Point[],
  isWanted: (corners: Point[]) => boolean,
): Point[] | undefined {
  const [a, b, third] = pinned as [Point, Point, Point?];
  for (const c of third ? [third] : thirds(kind, a, b)) {
    if (kind.endsWith('triangle')) {
      if (isWanted([a, b, c])) return [a, b, c];
      continue;
    }
    for (const three of [[a, b, c] as const, [c, a, b] as const, [b, c, a] as const]) {
      for (const d of kind === 'any' ? fromTheMiddle : fourths(kind, three)) {
        if (isTree(d) && isWanted([...three, d])) return [...three, d];
      }
    }
  }
  return undefined;
}
