import { BOARD_SIZE, hasPoint, isTree, type Point } from './board.ts';
import { dot, signedDoubleArea, turn, turnAt } from './geometry.ts';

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

function turnsAtEnds(path: readonly Point[], tree: Point): boolean {
  const ring = [tree, ...path];
  return turnAt(ring, -1) !== 0 && turnAt(ring, 0) !== 0 && turnAt(ring, 1) !== 0;
}

/** Whether a side from `end` to `tree` would touch the path. Each point's side of it is worked out once. */
function touches(path: readonly Point[], end: Point, tree: Point): boolean {
  let sideBefore = 0;
  for (let index = 0; index < path.length; index++) {
    const point = path[index] as Point;
    const side = turn(end, tree, point);
    if (side === 0 && dot(end, point, tree) < 0) return true;
    if (side * sideBefore < 0) {
      const before = path[index - 1] as Point;
      if (turn(before, point, end) * turn(before, point, tree) <= 0) return true;
    }
    sideBefore = side;
  }
  return false;
}

/** Whether `tree` closes a path, which turns at each point and never touches itself, into a polygon. */
export function closes(path: readonly Point[], tree: Point): boolean {
  const first = path[0] as Point;
  const last = path[path.length - 1] as Point;
  return !touches(path, first, tree) && !touches(path, last, tree) && !hasPoint(path, tree) && turnsAtEnds(path, tree);
}
