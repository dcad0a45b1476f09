import { BOARD_SIZE, type Point } from '../../rules/board.ts';
import type { Figure } from '../../rules/figure.ts';

const TOP = BOARD_SIZE - 1;

function rangeOf(points: readonly Point[], axis: keyof Point): [least: number, most: number] {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** How far to slide a shape to keep it on the board. One that is too big for that hangs over evenly. */
function slideFor([least, most]: [number, number]): number {
  if (most - least > TOP) return (TOP - least - most) / 2;
  return Math.max(0, -least) + Math.min(0, TOP - most);
}

/** The same figure, lifted off its trees and turned clockwise about its middle. */
export function turned(figure: Figure, degrees: number): Figure {
  if (degrees % 360 === 0) return figure;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const middleOf = (axis: keyof Point): number => rangeOf(figure.outline, axis).reduce((a, b) => a + b) / 2;
  const middle = { x: middleOf('x'), y: middleOf('y') };
  const spun = figure.outline.map(({ x, y }) => ({
    x: middle.x + (x - middle.x) * cos + (y - middle.y) * sin,
    y: middle.y - (x - middle.x) * sin + (y - middle.y) * cos,
  }));
  const [dx, dy] = [slideFor(rangeOf(spun, 'x')), slideFor(rangeOf(spun, 'y'))];
  const outline = spun.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
  // A figure's parts share their points, and marks find a corner by that.
  const moved = (point: Point): Point => outline[figure.outline.indexOf(point)] as Point;
  return {
    ...figure,
    outline,
    flat: figure.flat.map(moved),
    rightAngles: figure.rightAngles.map(moved),
    dents: figure.dents.map(moved),
    sides: figure.sides.map((side) => ({ ...side, from: moved(side.from), to: moved(side.to) })),
  };
}
