import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { isWhole } from './whole.ts';

/** A crate, a box, a pack and a single. */
export type Unit = 1000 | 100 | 10 | 1;
export const UNITS: readonly Unit[] = [1000, 100, 10, 1];

export interface Part {
  count: number;
  unit: Unit;
}

export interface PlaceValuePuzzle {
  skill: 'place-value';
  parts: Part[];
}

/** A puzzle has one trap, which makes its counts wrong when they are written side by side. */
type Trap = 'dropped-zero' | 'wrong-order' | 'no-exchange';

const TRAPS: Record<Difficulty, Trap[]> = {
  easy: ['dropped-zero'],
  medium: ['dropped-zero', 'wrong-order'],
  hard: ['no-exchange'],
};

const isInOrder = (parts: readonly Part[]): boolean =>
  parts.every(({ unit }, index) => unit < (parts[index - 1]?.unit ?? Infinity));

function trapIn(parts: readonly Part[]): Trap {
  if (parts.some(({ count }) => count >= 10)) return 'no-exchange';
  return isInOrder(parts) ? 'dropped-zero' : 'wrong-order';
}

export const totalOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, { count, unit }) => sum + count * unit, 0);

/** A number packed as tightly as it can be, from crates down to singles. */
export const packed = (value: number): Part[] =>
  UNITS.map((unit) => ({ unit, count: unit === 1000 ? Math.floor(value / unit) : Math.floor(value / unit) % 10 }));

function partsWith(trap: Trap, units: readonly Unit[], random: Random): Part[] {
  // No two counts are alike, so another order is another number. A 9 would make an exchange spill over twice.
  const counts = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, trap === 'no-exchange' ? 8 : 9));
  const parts = units.map((unit, index) => ({ count: counts[index] as number, unit }));
  // A trap in the first place would catch nobody.
  const place = random.int(1, parts.length - 1);
  if (trap === 'dropped-zero') return parts.filter((_, index) => index !== place);
  if (trap === 'no-exchange')
    return parts.map((part, index) => (index === place ? { ...part, count: random.int(10, 19) } : part));
  const mixed = random.shuffle(parts);
  return isInOrder(mixed) ? mixed.reverse() : mixed;
}

export const placeValue: Skill<PlaceValuePuzzle, number, Trap | 'added-counts'> = {
  id: 'place-value',
  mistakes: ['dropped-zero', 'wrong-order', 'no-exchange', 'added-counts'],
  testable: ({ difficulty }) => [...TRAPS[difficulty], 'added-counts'],
  make({ difficulty }, random, aim) {
    const trap = TRAPS[difficulty].find((each) => each === aim) ?? random.pick(TRAPS[difficulty]);
    const hasCrates = difficulty !== 'easy' && (trap === 'dropped-zero' || random.int(0, 1) === 1);
    return { skill: 'place-value', parts: partsWith(trap, UNITS.slice(hasCrates ? 0 : 1), random) };
  },
  solve: ({ parts }) => totalOf(parts),
  mistaken: ({ parts }) => ({
    [trapIn(parts)]: Number(parts.map(({ count }) => count).join('')),
    'added-counts': parts.reduce((sum, { count }) => sum + count, 0),
  }),
  isAnswer: isWhole,
};
