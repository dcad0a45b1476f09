/** A tree. `x` and `y` are whole numbers from 0 to 10, from the bottom left. */
export interface Point {
  x: number;
  y: number;
}

/** Trees along each edge of the board. */
export const BOARD_SIZE: number = 11;

export const trees: readonly Point[] = Array.from({ length: BOARD_SIZE ** 2 }, (_, index) => ({
  x: index % BOARD_SIZE,
  y: Math.floor(index / BOARD_SIZE),
}));

export function isTree({ x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && Math.min(x, y) >= 0 && Math.max(x, y) < BOARD_SIZE;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function hasPoint(points: readonly Point[], point: Point): boolean {
  return points.some((other) => samePoint(other, point));
}

export function without(points: readonly Point[], unwanted: readonly Point[]): Point[] {
  return points.filter((point) => !hasPoint(unwanted, point));
}

export function firstRepeat(points: readonly Point[]): Point | undefined {
  return points.find((point, index) => points.findIndex((other) => samePoint(other, point)) < index);
}
