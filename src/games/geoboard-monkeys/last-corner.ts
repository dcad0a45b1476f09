import { BOARD_SIZE, hasPoint, isTree, type Point } from './board.ts';
import { crosses, isBetween, signedDoubleArea, turn } from './geometry.ts';

// Taking one corner out of a polygon leaves a path through the others. These find a tree to close such a path.

/** The one tree, if there is one, that makes a parallelogram of a path through three. */
export function parallelogramCorners(path: readonly Point[]): Point[] {
  const [a, b, c] = path as [Point, Point, Point];
  return [{ x: a.x + c.x - b.x, y: a.y + c.y - b.y }].filter(isTree);
}

/** The trees that would give the closed path this area. */
export function cornersForArea(path: readonly Point[], area: number): Point[] {
  const first = path[0] as Point;
  const last = path.at(-1) as Point;
  const [across, up] = [last.x - first.x, last.y - first.y];
  // The signed double area with the last corner at (0, 0). It changes evenly with x and with y.
  const base = signedDoubleArea(path) + turn(first, last, { x: 0, y: 0 });
  const found: Point[] = [];
  for (const wanted of [2 * area - base, -2 * area - base]) {
    for (let line = 0; line < BOARD_SIZE; line++) {
      const x = across === 0 ? -wanted / up + 0 : line;
      const y = across === 0 ? line : (wanted + up * line) / across + 0;
      if (isTree({ x, y })) found.push({ x, y });
    }
  }
  return found;
}

/** Whether `tree` closes a path, which turns at each point and never touches itself, into a polygon. */
export function closes(path: readonly Point[], tree: Point): boolean {
  const first = path[0] as Point;
  const last = path.at(-1) as Point;
  if (turn(last, tree, first) === 0) return false;
  if (turn(tree, first, path[1] as Point) === 0 || turn(path.at(-2) as Point, last, tree) === 0) return false;
  for (let index = 1; index < path.length; index++) {
    const from = path[index - 1] as Point;
    const to = path[index] as Point;
    if (crosses(from, to, last, tree) || crosses(from, to, first, tree)) return false;
    if (isBetween(from, tree, to) || isBetween(last, to, tree) || isBetween(first, to, tree)) return false;
  }
  return !hasPoint(path, tree);
}
