import type { Difficulty } from '../../../engine/game.ts';

export const FIRST_MAX: Record<Difficulty, number> = { easy: 10, medium: 100, hard: 1000 };
const LAST_MAX = 1_000_000;

export const POINTS_PER_SPARE: number = 10;
export const SPARES_PER_BONUS: number = 3;
export const POINTS_PER_BONUS: number = 50;

/** The ladder's next rung: 10, 20 … 90, 100, 200 … Undefined after the last. */
export function nextMax(max: number): number | undefined {
  return max < LAST_MAX ? max + 10 ** (String(max).length - 1) : undefined;
}

export function layoutOf(max: number): { tracks: number; tries: number } {
  if (max < 100) return { tracks: 3, tries: 5 };
  return max < 1000 ? { tracks: 5, tries: 7 } : { tracks: 7, tries: 11 };
}

/** A level's points. `bank` already holds the spares `earned`. */
export function pointsFor(bank: number, earned: number): { bankPoints: number; bonusPoints: number; points: number } {
  const bankPoints = POINTS_PER_SPARE * bank;
  const bonusPoints = POINTS_PER_BONUS * Math.floor(earned / SPARES_PER_BONUS);
  return { bankPoints, bonusPoints, points: bankPoints + bonusPoints };
}
