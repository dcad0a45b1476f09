import type { Point } from '../../rules/board.ts';
import { TROOP_SIZE } from '../../rules/game.ts';
import { pointsOf, seated, type Troop } from '../board/placement.ts';

export const wholeTroop: Troop = { monkeysLeft: TROOP_SIZE, pinned: [] };

/** No honest link comes near this length. */
const LONGEST = 500;

/** What is on show beside the monkeys. */
export interface Showing {
  /** A second shape, which stays while another is built. */
  held: readonly Point[];
  /** Clockwise, in degrees. */
  turn: number;
  /** Names and figures are revealed in two steps: the marks and lengths, and then the names. */
  hide: 'all' | 'names' | undefined;
}

const listOf = (points: readonly Point[] = []): string => points.map(({ x, y }) => `${x},${y}`).join('_');

/** The order is kept, because it decides how the monkeys are joined. */
export function routeTo(monkeys: readonly Point[], { held, turn, hide }: Partial<Showing> = {}): string {
  const parts = Object.entries({ monkeys: listOf(monkeys), held: listOf(held), turn, hide }).filter(
    ([, value]) => value,
  );
  return `#/explore${parts.length > 0 ? '?' : ''}${parts.map((part) => part.join('=')).join('&')}`;
}

function readPoints(list: string | null): { points: Point[]; broken: boolean } {
  const parts = (list ?? '')
    .slice(0, LONGEST)
    .split(/[_;\s]/)
    .filter(Boolean);
  const wanted = parts.flatMap((part) => {
    const [, x, y] = part.match(/^\(?(\d+),(\d+)\)?$/) ?? [];
    return x && y ? [{ x: Number(x), y: Number(y) }] : [];
  });
  const points = pointsOf(seated(wanted, wholeTroop));
  return { points, broken: points.length < parts.length };
}

/** The board in a link, and whether any of it had to be left out. */
export function readBoard(query: URLSearchParams): { monkeys: Point[]; showing: Showing; broken: boolean } {
  const [monkeys, held] = [readPoints(query.get('monkeys')), readPoints(query.get('held'))];
  const turn = Number(query.get('turn'));
  const hide = query.get('hide');
  return {
    monkeys: monkeys.points,
    showing: {
      held: held.points,
      turn: ((Math.round(turn) % 360) + 360) % 360 || 0,
      hide: hide === null ? undefined : hide === 'names' ? hide : 'all',
    },
    broken: monkeys.broken || held.broken || !Number.isFinite(turn),
  };
}
