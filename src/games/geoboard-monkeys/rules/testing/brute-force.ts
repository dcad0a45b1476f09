import type { Point } from '../board.ts';

// A slow second opinion, which shares no code with the rules.

const cross = (o: Point, a: Point, b: Point) => (a.x - o.x) * (b.y - o.y) - (a.y - o.y) * (b.x - o.x);

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  const apart = (axis: 'x' | 'y') =>
    Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis]) || Math.max(c[axis], d[axis]) < Math.min(a[axis], b[axis]);
  return !apart('x') && !apart('y') && cross(a, b, c) * cross(a, b, d) <= 0 && cross(c, d, a) * cross(c, d, b) <= 0;
}

export function isRing(ring: readonly Point[]): boolean {
  const corner = (index: number) => ring[index % ring.length] as Point;
  for (let side = 0; side < ring.length; side++) {
    if (cross(corner(side), corner(side + 1), corner(side + 2)) === 0) return false;
    for (let other = side + 2; other < ring.length - (side === 0 ? 1 : 0); other++) {
      if (meet(corner(side), corner(side + 1), corner(other), corner(other + 1))) return false;
    }
  }
  return true;
}

function orders(points: readonly Point[]): Point[][] {
  if (points.length === 0) return [[]];
  return points.flatMap((point, index) => orders(points.toSpliced(index, 1)).map((rest) => [point, ...rest]));
}

/** Every polygon through the points, found by trying every order. */
export function allPolygons(points: readonly Point[]): { area: number; perimeter: number }[] {
  return orders(points.slice(1))
    .map((rest) => [...points.slice(0, 1), ...rest])
    .filter(isRing)
    .map((ring) => {
      const sides = ring.map((from, index) => [from, ring[(index + 1) % ring.length] as Point] as const);
      return {
        area: Math.abs(sides.reduce((total, [a, b]) => total + a.x * b.y - a.y * b.x, 0)) / 2,
        perimeter: sides.reduce((total, [a, b]) => total + Math.hypot(a.x - b.x, a.y - b.y), 0),
      };
    });
}
