import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { chanceIn, drawFrom, type Sack, sackOf } from './sack.ts';

export type Likelihood = 'impossible' | 'unlikely' | 'even' | 'likely' | 'certain';

export const LIKELIHOODS: readonly Likelihood[] = ['impossible', 'unlikely', 'even', 'likely', 'certain'];

export interface LikelihoodPuzzle extends Sack {
  skill: 'likelihood';
}

const TOTALS: Record<Difficulty, [least: number, most: number]> = { easy: [3, 6], medium: [7, 12], hard: [14, 30] };

function solve({ presents, socks }: Sack): Likelihood {
  if (presents === 0) return 'impossible';
  if (socks === 0) return 'certain';
  return presents === socks ? 'even' : presents < socks ? 'unlikely' : 'likely';
}

/** How many there are of the rarer kind. A close call is nearly half, or nearly none. */
function rarerOf(total: number, isClose: boolean, random: Random): number {
  const most = Math.ceil(total / 2) - 1;
  return isClose ? random.pick([most, most, most - 1, 1]) : random.int(1, most);
}

export const likelihood: Skill<LikelihoodPuzzle, Likelihood, 'fifty-fifty' | 'all-or-nothing'> = {
  id: 'likelihood',
  mistakes: ['fifty-fifty', 'all-or-nothing'],
  hasFewAnswers: true,
  make({ difficulty }, random, aim) {
    const wanted = random.pick<Likelihood>(aim ? ['unlikely', 'likely'] : LIKELIHOODS);
    const size = random.int(...TOTALS[difficulty]);
    const total = wanted === 'even' ? 2 * Math.floor(size / 2) : size;
    const rarer = rarerOf(size, difficulty === 'hard', random);
    const presents = { impossible: 0, unlikely: rarer, even: total / 2, likely: total - rarer, certain: total }[wanted];
    return { skill: 'likelihood', ...sackOf(presents, total) };
  },
  solve,
  mistaken({ presents, socks }) {
    if (presents === 0 || socks === 0 || presents === socks) return {};
    return { 'fifty-fifty': 'even', 'all-or-nothing': presents < socks ? 'impossible' : 'certain' };
  },
  isAnswer: (_, answer) => LIKELIHOODS.includes(answer as Likelihood),
  draw: (puzzle, random) => drawFrom(puzzle, random),
  chance: chanceIn,
};
