import type { Point } from './board.ts';
import { dot, turn } from './geometry.ts';

/** Eight points have 28 possible sides, so a set of sides fits in the bits of one number. */
export const MOST_SEARCHED: number = 8;

/** A side that could join two points. Sets of links, and of points, are held as bits. */
interface Link {
  bit: number;
  /** The links that cross this one. */
  crossing: number;
  /** The points to its left, and to its right. The rest are in line with it. */
  left: number;
  right: number;
  ends: number;
}

function straddles(link: Link, other: Link): boolean {
  return (link.left & other.ends) !== 0 && (link.right & other.ends) !== 0;
}

/** Undefined if the side would run through a third point. */
function linkBetween(points: readonly Point[], first: number, second: number, bit: number): Link | undefined {
  const link = { bit, crossing: 0, left: 0, right: 0, ends: (1 << first) | (1 << second) };
  const from = points[first] as Point;
  const to = points[second] as Point;
  for (let index = 0; index < points.length; index++) {
    const side = turn(from, to, points[index] as Point);
    if (side > 0) link.left |= 1 << index;
    else if (side < 0) link.right |= 1 << index;
    else if (dot(from, points[index] as Point, to) < 0) return undefined;
  }
  return link;
}

/** The link between each pair of points, at `first * count + second`. */
function linksOf(points: readonly Point[]): (Link | undefined)[] {
  const count = points.length;
  const table = new Array<Link | undefined>(count * count).fill(undefined);
  const links: Link[] = [];
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) {
      const link = linkBetween(points, first, second, 1 << links.length);
      if (!link) continue;
      for (const other of links) {
        if (!straddles(link, other) || !straddles(other, link)) continue;
        link.crossing |= other.bit;
        other.crossing |= link.bit;
      }
      links.push(link);
      table[first * count + second] = link;
      table[second * count + first] = link;
    }
  }
  return table;
}

/**
 * Every way through 2 to 8 points that never touches itself and turns at each, in one direction only.
 * A `ring` also closes, so it is a polygon.
 */
export function routesThrough(points: readonly Point[], kind: 'path' | 'ring'): Point[][] {
  const count = points.length;
  const everyPoint = (1 << count) - 1;
  const links = linksOf(points);
  const routes: Point[][] = [];
  const order: number[] = [];

  function isWhole(last: number, turns: number, drawn: number): boolean {
    if (kind === 'path') return (order[0] as number) < last;
    const second = order[1] as number;
    const closing = links[last];
    if (!closing || second > last || closing.crossing & drawn) return false;
    return (turns & 1) !== 0 && ((closing.left | closing.right) & (1 << second)) !== 0;
  }

  /** `turns` holds the points that are not in line with the side just drawn. */
  function extend(depth: number, last: number, unvisited: number, turns: number, drawn: number): void {
    order[depth] = last;
    if (unvisited === 0 && isWhole(last, turns, drawn)) routes.push(order.map((index) => points[index] as Point));
    for (let options = unvisited & turns; options !== 0; options &= options - 1) {
      const next = 31 - Math.clz32(options & -options);
      const link = links[last * count + next];
      if (!link || link.crossing & drawn) continue;
      extend(depth + 1, next, unvisited ^ (1 << next), link.left | link.right, drawn | link.bit);
    }
  }

  // A ring is the same wherever it starts.
  const starts = kind === 'ring' ? 1 : count;
  for (let first = 0; first < starts; first++) extend(0, first, everyPoint ^ (1 << first), everyPoint, 0);
  return routes;
}
