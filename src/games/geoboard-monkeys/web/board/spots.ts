import { BOARD_SIZE, type Point, samePoint } from '../../rules/board.ts';
import type { Side } from '../../rules/figure.ts';
import { around, centerOf, distance, signedDoubleArea } from '../../rules/geometry.ts';

/** The view box of a picture laid over the trees, which stand 100 apart. */
export const PLOT: string = '-50 -50 1100 1100';

const TOP = BOARD_SIZE - 1;

/** Where a point is in such a picture. */
export function drawn({ x, y }: Point): Point {
  return { x: Math.round(x * 100), y: Math.round((TOP - y) * 100) };
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(drawn).map(({ x, y }) => `${x} ${y}`)}`;
}

export const ringThrough = (points: readonly Point[]): string => `${pathThrough(points)}z`;

/** A path that a round cap draws as a dot on each point. */
export const dotsAt = (points: readonly Point[]): string => points.map((point) => `${pathThrough([point])}h0`).join('');

/** The style that puts a `gm-at` element on a tree. */
export function onTree({ x, y }: Point): Record<string, number> {
  return { '--x': x, '--y': TOP - y };
}

/** Clockwise on the screen, in degrees. */
export function heading(from: Point, to: Point): number {
  return (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI;
}

/** The point a share of the way along a side, and `out` trees to its right. */
export function along({ from, to }: Pick<Side, 'from' | 'to'>, share: number, out = 0): Point {
  const [dx, dy, length] = [to.x - from.x, to.y - from.y, distance(from, to)];
  return { x: from.x + dx * share + (dy / length) * out, y: from.y + dy * share - (dx / length) * out };
}

/** A step of one tree that leads out of the outline at this corner. With no outline there, it leads up. */
export function awayFrom(outline: readonly Point[], corner: Point): Point {
  const index = outline.findIndex((point) => samePoint(point, corner));
  const outward = Math.sign(signedDoubleArea(outline));
  if (index < 0 || outward === 0) return { x: 0, y: 1 };
  const a = along({ from: around(outline, index - 1), to: corner }, 1, outward);
  const b = along({ from: corner, to: around(outline, index + 1) }, 0, outward);
  const between = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const length = distance(corner, between);
  return { x: (between.x - corner.x) / length, y: (between.y - corner.y) / length };
}

/** The three points of the box in a right angle, at `most` trees wide. */
export function rightAngleBox(sides: readonly Side[], corner: Point, most: number): Point[] {
  const ends = sides.flatMap(({ from, to }) => (from === corner ? [to] : to === corner ? [from] : []));
  const size = Math.min(most, ...ends.map((end) => distance(corner, end) * 0.26));
  const [a = corner, b = corner] = ends.map((to) => along({ from: corner, to }, size / distance(corner, to)));
  return [a, { x: a.x + b.x - corner.x, y: a.y + b.y - corner.y }, b];
}

/** Places to try for a label, the best first: how far along its side, and how far outside it. */
const CHOICES = [0.62, 0.9, -0.62].flatMap((out) => [0.5, 0.35, 0.65].map((share) => ({ share, out })));
const ELBOW_ROOM = 0.75;

export function clamp(least: number, value: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** A place for each side's label: outside the shape if it can be, on the board, and clear of monkeys and labels. */
export function labelSpots(sides: readonly Side[], monkeys: readonly Point[], halfWidth: number): Point[] {
  const outward = signedDoubleArea(sides.map(({ from }) => from)) < 0 ? -1 : 1;
  const spots: Point[] = [];
  const room = (spot: Point): number => {
    const gap = (other: Point, width: number): number => Math.hypot((spot.x - other.x) / width, spot.y - other.y);
    return Math.min(
      ELBOW_ROOM,
      ...monkeys.map((monkey) => gap(monkey, 0.6 + halfWidth) + 0.1),
      ...spots.map((other) => gap(other, halfWidth * 2.8)),
    );
  };
  for (const side of sides) {
    // A wide label stands further from a steep side.
    const extra = (Math.abs(side.to.y - side.from.y) / side.length.value) * (halfWidth - 0.31);
    const choices = CHOICES.map(({ share, out }) => {
      const { x, y } = along(side, share, (out + Math.sign(out) * extra) * outward);
      return { x: clamp(halfWidth - 1.18, x, TOP + 0.82 - halfWidth), y: clamp(-0.85, y, TOP + 0.5) };
    });
    spots.push(choices.reduce((best, spot) => (room(spot) > room(best) ? spot : best)));
  }
  return spots;
}

/** The top left for a sheet of this size: near the shape, outside it if it can be, and clear of its monkeys. */
export function sheetSpot(outline: readonly Point[], wide: number, tall: number): Point {
  const ys = outline.map(({ y }) => y);
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  const x = clamp(Math.min(0, (TOP - wide) / 2), centerOf(outline).x - wide / 2, Math.max(0, TOP - wide));
  const inReach = outline.filter((corner) => corner.x > x - 1 && corner.x < x + wide + 1);
  const crowding = (top: number): number =>
    inReach.reduce((total, { y }) => total + Math.max(0, 1.7 - Math.max(y - top, top - tall - y, 0)) ** 2, 0);
  const tops = [high + 1.8 + tall, low - 1.8, ...Array(BOARD_SIZE).keys()].map((top) => clamp(tall, top, TOP));
  return { x, y: tops.reduce((best, top) => (crowding(top) < crowding(best) ? top : best)) };
}
