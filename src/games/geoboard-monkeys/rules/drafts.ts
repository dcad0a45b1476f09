import type { Random } from '../../../engine/random.ts';
import type { Point } from './board.ts';
import { around } from './geometry.ts';
import { cornerCounts, type Shape } from './shapes.ts';

const ORIGIN: Point = { x: 0, y: 0 };

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
const quarterTurn = ({ x, y }: Point): Point => ({ x: -y, y: x });
const spanned = (a: Point, b: Point): Point[] => [ORIGIN, a, plus(a, b), b];

function step(random: Random, reach: number): Point {
  return { x: random.int(-reach, reach), y: random.int(-reach, reach) };
}

/** A step of the same length: its mirror image in a row, a column or a diagonal. */
function mirrored({ x, y }: Point, random: Random): Point {
  return random.pick([
    { x: -x, y },
    { x, y: -y },
    { x: y, y: x },
  ]);
}

/** A rectangle with corners sliced off (one more corner each) or notched (two more), so its area can be counted. */
function clippedRectangle(cornerCount: number, random: Random): Point[] {
  const [width, height] = [random.int(3, 7), random.int(3, 7)];
  const extras = [0, 0, 0, 0];
  for (let left = cornerCount - 4; left > 0; left--) {
    const corner = random.pick([0, 1, 2, 3].filter((index) => around(extras, index) < 2));
    extras[corner] = around(extras, corner) + 1;
  }
  let inward: Point = { x: 1, y: 0 };
  return spanned({ x: width, y: 0 }, { x: 0, y: height }).flatMap((corner, index) => {
    const ahead = times(inward, random.int(1, Math.floor(Math.min(width, height) / 2)));
    const behind = quarterTurn(ahead);
    inward = quarterTurn(inward);
    if (extras[index] === 0) return [corner];
    const notch = extras[index] === 2 ? [plus(corner, plus(behind, ahead))] : [];
    return [plus(corner, behind), ...notch, plus(corner, ahead)];
  });
}

/** A ring that is likely to be the shape. It may be flat, special or too big, so the caller checks it. */
export function draft(shape: Shape, random: Random): Point[] {
  const side = step(random, 5);
  const direction = step(random, 2);
  switch (shape) {
    case 'square':
      return spanned(side, quarterTurn(side));
    case 'rhombus':
      return spanned(side, mirrored(side, random));
    case 'parallelogram':
      return spanned(side, step(random, 4));
    case 'trapezoid':
      return [ORIGIN, times(direction, random.int(2, 7)), plus(side, times(direction, random.int(1, 4))), side];
    case 'isosceles-triangle':
      return [ORIGIN, side, mirrored(side, random)];
    case 'right-triangle':
      return [ORIGIN, times(direction, random.int(1, 6)), times(quarterTurn(direction), random.int(1, 6))];
    case 'triangle':
    case 'scalene-triangle':
      return [ORIGIN, side, step(random, 6)];
    default:
      return clippedRectangle(cornerCounts[shape], random);
  }
}
