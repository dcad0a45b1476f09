// What the real draws after an answer came to. None of it changes a verdict.
import { streamsOf } from '../../../engine/random.ts';
import { type BetterSackPuzzle, bestOf } from './better-sack.ts';
import type { Likelihood } from './likelihood.ts';
import type { Shift } from './next-draw.ts';
import type { PaintPuzzle } from './paint-the-wheel.ts';
import { drawFrom, type Sack, sackOf } from './sack.ts';

export type Draws = readonly boolean[];

/** The least and the most that an answer says the share of presents is, from 0 to 1. */
export type Claim = readonly [from: number, to: number];

export const winsIn = (draws: Draws): number => draws.filter(Boolean).length;

/** As many real draws from another sack, such as the child's own. The first draws seed them, so they stay put. */
const drawsBeside = (draws: Draws, sack: Sack, name: string): Draws =>
  drawFrom(sack, streamsOf(draws.map(Number).join(''))(name), draws.length);

/** The puzzle's own draws are the best sack's. */
export const drawsFromEach = (puzzle: BetterSackPuzzle, draws: Draws): Draws[] =>
  puzzle.sacks.map((sack, index) => (index === bestOf(puzzle) ? draws : drawsBeside(draws, sack, `sack ${index}`)));

/** The spins of a wheel with so many slices painted. The puzzle's own draws are the right wheel's. */
export function spinsOf({ slices, chance: [wins, outOf] }: PaintPuzzle, painted: number, draws: Draws): Draws {
  return painted * outOf === wins * slices
    ? draws
    : drawsBeside(draws, sackOf(Math.min(painted, slices), slices), 'wheel');
}

/** What a word claims, where `pivot` is the share that it is measured from. */
export function claimOf(word: Likelihood | Shift, pivot: number): Claim {
  if (word === 'impossible') return [0, 0];
  if (word === 'certain') return [1, 1];
  if (word === 'even' || word === 'same') return [pivot, pivot];
  return word === 'unlikely' || word === 'less' ? [0, pivot] : [pivot, 1];
}

/** Whether the draws fell over so many standard deviations from their true share. One run in twenty is over two. */
function isFarFrom(draws: Draws, share: number, deviations = 2): boolean {
  return Math.abs(winsIn(draws) - draws.length * share) > deviations * Math.sqrt(draws.length * share * (1 - share));
}

/** Whether the draws went against their true share: far from it, or at least as near to a wrong answer's. */
export function misleads(draws: Draws, truth: number, answered: number): boolean {
  const off = (share: number): number => Math.abs(winsIn(draws) - draws.length * share);
  return isFarFrom(draws, truth) || (answered !== truth && off(answered) <= off(truth) + 1e-9);
}

/** The same for an answer in words, which the draws go against by falling on another side of the pivot. */
export function misleadsAbout(draws: Draws, truth: number, pivot: number, [from, to]: Claim): boolean {
  const share = winsIn(draws) / draws.length;
  const hasBoth = share > 0 && share < 1;
  if (truth === 0 || truth === 1) return false;
  if (truth !== pivot) return !hasBoth || Math.sign(share - pivot) !== Math.sign(truth - pivot);
  // Half of all runs lean to the wrong word's side, and many by too little to see.
  return isFarFrom(draws, truth, from < share && share < to ? 0.5 : 2);
}
