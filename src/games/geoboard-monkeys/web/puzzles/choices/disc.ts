// Each choice is drawn on a disc about the origin, at the size that the board's own marks suit.
import { boundsOf, EDGE } from '../../../puzzles/points.ts';
import type { Point } from '../../../rules/board.ts';
import { centerOf, distance } from '../../../rules/geometry.ts';
import { heading } from '../../board/spots.ts';

export const DISC: string = '-340 -340 680 680';
/** The point that is drawn at the origin. */
export const MIDDLE: Point = { x: 0, y: EDGE };
/** How far from it a picture may reach, in trees. */
const REACH = 2.62;

export const middleOf = (points: readonly Point[]): Point => centerOf(Object.values(boundsOf(points)));

/** The scale at which the points just fit. */
export const roomFor = (points: readonly Point[]): number =>
  REACH / Math.max(...points.map((point) => distance(point, middleOf(points))));

export function onDisc(points: readonly Point[], scale: number): Point[] {
  const middle = middleOf(points);
  return points.map(({ x, y }) => ({ x: MIDDLE.x + (x - middle.x) * scale, y: MIDDLE.y + (y - middle.y) * scale }));
}

/** The same turn, from -180 to 180 degrees. */
export const shortTurn = (degrees: number): number => ((((degrees + 180) % 360) + 360) % 360) - 180;

/** The clockwise turn from one arm of a corner to the other. */
export const sweepOf = (a: Point, corner: Point, b: Point): number =>
  shortTurn(heading(corner, b) - heading(corner, a));

/** A slice of a circle about the origin, between two headings. */
export function slice(radius: number, from: number, to: number): string {
  const rim = (turn: number): string =>
    [Math.cos, Math.sin].map((part) => (part((turn * Math.PI) / 180) * radius).toFixed(1)).join(' ');
  return `M0 0L${rim(from)}A${radius} ${radius} 0 0 ${to > from ? 1 : 0} ${rim(to)}z`;
}
