import type { Point } from './board.ts';
import { areaOf, centerOf, crosses, isBetween, isPolygon, isSimple, perimeterOf, turn } from './geometry.ts';

/** Eight points have 28 possible sides, so a set of sides fits in the bits of one number. */
const MOST_SEARCHED = 8;

interface Link {
  from: Point;
  to: Point;
  bit: number;
  /** The bits of the links that this one crosses. */
  crossing: number;
}

/** The side that could join each pair of points, at `first * count + second`. None runs through a third point. */
function linksOf(points: readonly Point[]): (Link | undefined)[] {
  const table = new Array<Link | undefined>(points.length ** 2).fill(undefined);
  const links: Link[] = [];
  points.forEach((from, first) => {
    points.forEach((to, second) => {
      if (second <= first || points.some((point) => isBetween(from, point, to))) return;
      const link = { from, to, bit: 1 << links.length, crossing: 0 };
      for (const other of links) {
        if (!crosses(from, to, other.from, other.to)) continue;
        link.crossing |= other.bit;
        other.crossing |= link.bit;
      }
      links.push(link);
      table[first * points.length + second] = link;
      table[second * points.length + first] = link;
    });
  });
  return table;
}

/**
 * Every way through 2 to 8 points that never touches itself and turns at each, in one direction only.
 * A `ring` also closes, so it is a polygon.
 */
export function routesThrough(points: readonly Point[], kind: 'path' | 'ring'): Point[][] {
  const count = points.length;
  const links = linksOf(points);
  const routes: Point[][] = [];
  const route: Point[] = [];

  const mayStep = (link: Link | undefined, drawn: number): link is Link => !!link && !(link.crossing & drawn);
  const isStraight = (a: number, b: number, c: number): boolean =>
    turn(points[a] as Point, points[b] as Point, points[c] as Point) === 0;

  function extend(first: number, second: number, previous: number, last: number, visited: number, drawn: number): void {
    route.push(points[last] as Point);
    if (route.length < count) {
      for (let next = 0; next < count; next++) {
        const link = links[last * count + next];
        if (visited & (1 << next) || !mayStep(link, drawn) || isStraight(previous, last, next)) continue;
        extend(first, second, last, next, visited | (1 << next), drawn | link.bit);
      }
    } else if (kind === 'path') {
      if (first < last) routes.push([...route]);
    } else if (second < last && mayStep(links[last * count + first], drawn)) {
      if (!isStraight(previous, last, first) && !isStraight(last, first, second)) routes.push([...route]);
    }
    route.pop();
  }

  for (let first = 0; first < (kind === 'ring' ? 1 : count); first++) {
    route[0] = points[first] as Point;
    for (let second = 0; second < count; second++) {
      const link = links[first * count + second];
      if (link) extend(first, second, first, second, (1 << first) | (1 << second), link.bit);
    }
  }
  return routes;
}

/** Of rings equally short, the first: sums of roots can differ in their last digit. */
function shortest(rings: readonly Point[][]): Point[] | undefined {
  const lengths = rings.map(perimeterOf);
  const least = Math.min(...lengths);
  return rings[lengths.findIndex((length) => length < least + 1e-9)];
}

/** Joins the points as a clock's hand would meet them, which never crosses itself. */
function sweep(points: readonly Point[]): Point[] {
  const center = centerOf(points);
  // The nudge takes the hand's pivot off every line through two trees.
  const angle = ({ x, y }: Point): number => Math.atan2(y - center.y - 0.0001, x - center.x - 0.0011);
  return points.toSorted((a, b) => angle(a) - angle(b));
}

/**
 * The order in which the points are joined: as placed if that is a polygon, otherwise the shortest polygon.
 * A polygon with the wanted `area` comes before any other. Points in one line are put in order along it.
 */
export function outlineOf(points: readonly Point[], area?: number): Point[] {
  const hasArea = (ring: readonly Point[]): boolean => area === undefined || areaOf(ring) === area;
  const placedIsPolygon = isPolygon(points);
  if (placedIsPolygon && hasArea(points)) return [...points];

  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  if (sorted.every((point) => turn(sorted[0] as Point, point, sorted.at(-1) as Point) === 0)) return sorted;

  const rings = points.length <= MOST_SEARCHED ? routesThrough(sorted, 'ring') : [];
  const found = shortest(rings.filter(hasArea)) ?? (placedIsPolygon ? undefined : shortest(rings));
  return found ?? (isSimple(points) ? [...points] : sweep(points));
}
