import type { Point } from './board.ts';
import { areaOf, centerOf, isPolygon, isSimple, perimeterOf, turn } from './geometry.ts';
import { MOST_SEARCHED, routesThrough } from './routes.ts';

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
  return [...points].sort((a, b) => angle(a) - angle(b));
}

/**
 * The order in which the points are joined: as placed if that is a polygon, otherwise the shortest polygon.
 * A polygon with the wanted `area` comes before any other. Points in one line are put in order along it.
 */
export function outlineOf(points: readonly Point[], area?: number): Point[] {
  const hasArea = (ring: readonly Point[]): boolean => area === undefined || areaOf(ring) === area;
  const placedIsPolygon = isPolygon(points);
  if (placedIsPolygon && hasArea(points)) return [...points];

  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  if (sorted.every((point) => turn(sorted[0] as Point, point, sorted.at(-1) as Point) === 0)) return sorted;

  const rings = points.length <= MOST_SEARCHED ? routesThrough(sorted, 'ring') : [];
  const found = shortest(rings.filter(hasArea)) ?? (placedIsPolygon ? undefined : shortest(rings));
  return found ?? (isSimple(points) ? [...points] : sweep(points));
}
