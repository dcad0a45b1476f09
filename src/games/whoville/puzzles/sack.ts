import type { Random } from '../../../engine/random.ts';
import type { AnyAnswer } from '../../../play/puzzles/skill.ts';

export type Thing = 'present' | 'sock';

export interface Sack {
  presents: number;
  socks: number;
}

/** A sack's things may be shown as the slices of a wheel, or as footprints that lead to them. */
export type Look = 'sack' | 'wheel' | 'footprints';

export type Chance = [wins: number, outOf: number];

/** How often the thief draws after an answer, unless the puzzle says. */
const DRAWS: number = 200;

export const totalOf = ({ presents, socks }: Sack): number => presents + socks;

/** The chance of a present, from 0 to 1. */
export const shareOf = (sack: Sack): number => sack.presents / totalOf(sack);

export const chanceIn = (sack: Sack): { wins: number; outOf: number } => ({
  wins: sack.presents,
  outOf: totalOf(sack),
});

export const sackOf = (presents: number, total: number): Sack => ({ presents, socks: total - presents });

export const isCount = (value: AnyAnswer | undefined): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** Draws so many times, putting each back. True is a present. */
export function drawFrom(sack: Sack, random: Random, draws: number = DRAWS): boolean[] {
  const picks = new Array<number>(draws);
  random.fill(picks, totalOf(sack));
  return picks.map((pick) => pick <= sack.presents);
}
