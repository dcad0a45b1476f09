import type { Point } from '../../rules/board.ts';
import { TROOP_SIZE } from '../../rules/game.ts';
import { pointsOf, seated, type Troop } from '../board/placement.ts';

export const wholeTroop: Troop = { monkeysLeft: TROOP_SIZE, pinned: [] };

/** No honest link comes near this length. */
const LONGEST = 500;

/** The order is kept, because it decides how the monkeys are joined. */
export function routeTo(monkeys: readonly Point[]): string {
  return monkeys.length > 0 ? `#/explore?monkeys=${monkeys.map(({ x, y }) => `${x},${y}`).join('_')}` : '#/explore';
}

/** The monkeys in a link, and whether any of it had to be left out. */
export function readBoard(query: URLSearchParams): { monkeys: Point[]; broken: boolean } {
  const parts = (query.get('monkeys') ?? '')
    .slice(0, LONGEST)
    .split(/[_;\s]/)
    .filter(Boolean);
  const points = parts.flatMap((part) => {
    const [, x, y] = part.match(/^\(?(\d+),(\d+)\)?$/) ?? [];
    return x && y ? [{ x: Number(x), y: Number(y) }] : [];
  });
  const monkeys = pointsOf(seated(points, wholeTroop));
  return { monkeys, broken: monkeys.length < parts.length };
}
