import { firstRepeat, type Point } from './board.ts';

/** The item at any index of a list whose end joins its start. */
export function around<Item>(ring: readonly Item[], index: number): Item {
  return ring[(index + ring.length) % ring.length] as Item;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}

/** The distance to the closest of the points. */
export function nearest(points: readonly Point[], to: Point): number {
  return points.reduce((least, point) => Math.min(least, distance(point, to)), Number.POSITIVE_INFINITY);
}

/** Positive where a path from `a` through `b` to `c` turns left, negative where it turns right, 0 where it is straight. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** 0 where the angle at `corner` is a right angle, negative where it is wider. */
export function dot(a: Point, corner: Point, b: Point): number {
  return (a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y);
}

/** Whether `a` to `b` and `c` to `d` run the same way or opposite ways. */
export function areParallel(a: Point, b: Point, c: Point, d: Point): boolean {
  return (b.x - a.x) * (d.y - c.y) === (b.y - a.y) * (d.x - c.x);
}

export function isBetween(a: Point, middle: Point, b: Point): boolean {
  return turn(a, middle, b) === 0 && dot(a, middle, b) < 0;
}

/** Whether `a` to `b` and `c` to `d` cross at a point that is the end of neither. */
function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

export function turnAt(ring: readonly Point[], index: number): number {
  return turn(around(ring, index - 1), around(ring, index), around(ring, index + 1));
}

/** Twice the area, which is always a whole number. Negative for a clockwise ring. */
export function signedDoubleArea(ring: readonly Point[]): number {
  let total = 0;
  for (let index = 2; index < ring.length; index++) {
    total += turn(ring[0] as Point, ring[index - 1] as Point, ring[index] as Point);
  }
  return total;
}

export function areaOf(ring: readonly Point[]): number {
  return Math.abs(signedDoubleArea(ring)) / 2;
}

export function perimeterOf(ring: readonly Point[]): number {
  return ring.reduce((total, point, index) => total + distance(point, around(ring, index + 1)), 0);
}

export function centerOf(points: readonly Point[]): Point {
  return { x: sum(points.map(({ x }) => x)) / points.length, y: sum(points.map(({ y }) => y)) / points.length };
}

/** Whether the ring never crosses or touches itself. It may run straight through a point. */
export function isSimple(ring: readonly Point[]): boolean {
  if (firstRepeat(ring)) return false;
  return ring.every((from, side) => {
    const to = around(ring, side + 1);
    return ring.every((point, index) => {
      return !isBetween(from, point, to) && (index <= side || !crosses(from, to, point, around(ring, index + 1)));
    });
  });
}

/** Whether the ring, in this order, never touches itself and turns at every point. */
export function isPolygon(ring: readonly Point[]): boolean {
  return ring.length >= 3 && ring.every((_, index) => turnAt(ring, index) !== 0) && isSimple(ring);
}
