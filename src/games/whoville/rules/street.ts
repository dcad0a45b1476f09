import * as v from 'valibot';
import { type Difficulty, difficulties } from '../../../engine/game.ts';

export const HOUSES: Record<Difficulty, number> = { easy: 3, medium: 5, hard: 7 };

export interface StreetOptions {
  difficulty: Difficulty;
}

export const optionsSchema: v.GenericSchema<unknown, StreetOptions> = v.strictObject({
  difficulty: v.optional(v.picklist(difficulties), 'medium'),
});

/** Every unordered pair of these houses, in order. */
export function pairsOf(houses: readonly number[]): [number, number][] {
  return houses.flatMap((first, index) => houses.slice(index + 1).map((second): [number, number] => [first, second]));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
