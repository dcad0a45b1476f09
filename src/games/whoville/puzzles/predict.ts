import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { chanceIn, drawFrom, isCount, type Look, type Sack, sackOf, totalOf } from './sack.ts';

export interface PredictPuzzle extends Sack {
  skill: 'predict';
  draws: number;
  look: Exclude<Look, 'footprints'>;
}

/** Draws are even, and go with a total that divides them, so that every way of thinking gives a whole number. */
const SIZES: Record<Difficulty, { totals: number[]; draws: number[] }> = {
  easy: { totals: [3, 4, 5, 6], draws: [6, 8, 10, 12, 16, 18, 20] },
  medium: { totals: [3, 4, 5, 6, 8, 10], draws: [24, 30, 32, 36, 40, 48, 50, 60] },
  hard: { totals: [5, 6, 8, 10, 12, 20], draws: [100, 120, 200, 240, 300, 400, 500, 600, 800, 1000] },
};

export const predict: Skill<PredictPuzzle, number, 'fifty-fifty' | 'gave-the-count' | 'wrong-part'> = {
  id: 'predict',
  mistakes: ['fifty-fifty', 'gave-the-count', 'wrong-part'],
  make({ difficulty }, random) {
    const total = random.pick(SIZES[difficulty].totals);
    const draws = random.pick(SIZES[difficulty].draws.filter((each) => each > total && each % total === 0));
    const sack = sackOf(random.int(1, total - 1), total);
    return { skill: 'predict', ...sack, draws, look: (sack.presents + total) % 3 === 0 ? 'wheel' : 'sack' };
  },
  solve: (puzzle) => (puzzle.draws / totalOf(puzzle)) * puzzle.presents,
  mistaken: (puzzle) => ({
    'fifty-fifty': puzzle.draws / 2,
    'gave-the-count': puzzle.presents,
    'wrong-part': (puzzle.draws / totalOf(puzzle)) * puzzle.socks,
  }),
  isAnswer: (_, answer) => isCount(answer),
  draw: (puzzle, random) => drawFrom(puzzle, random, puzzle.draws),
  chance: chanceIn,
};
