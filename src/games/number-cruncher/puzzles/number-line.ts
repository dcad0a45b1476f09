import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { isWhole } from './whole.ts';

export interface NumberLinePuzzle {
  skill: 'number-line';
  from: number;
  to: number;
  gaps: number;
  at: number;
}

/** What one gap is worth, how many gaps there may be, and the round number that the start is a multiple of. */
type Rail = [step: number, gaps: number[], round: number];

const RAILS: Record<Difficulty, { most: number; rails: Rail[] }> = {
  easy: {
    most: 100,
    rails: [
      [2, [4, 5, 6, 10], 0],
      [5, [4, 5, 6, 10], 0],
      [10, [4, 5, 6, 10], 0],
    ],
  },
  medium: {
    most: 1000,
    rails: [
      [2, [5, 10], 10],
      [5, [4, 10], 50],
      [10, [5, 10], 100],
      [50, [4, 6], 100],
      [100, [4, 5], 100],
    ],
  },
  hard: {
    most: 100_000,
    rails: [
      [20, [5, 10], 100],
      [25, [4, 8], 100],
      [250, [4, 8], 1000],
    ],
  },
};

export const stepOf = ({ from, to, gaps }: NumberLinePuzzle): number => (to - from) / gaps;

export const numberLine: Skill<NumberLinePuzzle, number, 'every-gap-is-one' | 'counted-ticks' | 'ignored-start'> = {
  id: 'number-line',
  mistakes: ['every-gap-is-one', 'counted-ticks', 'ignored-start'],
  testable: ({ difficulty }) => numberLine.mistakes.filter((id) => difficulty !== 'easy' || id !== 'ignored-start'),
  make({ difficulty }, random) {
    const { most, rails } = RAILS[difficulty];
    const [step, choices, round] = random.pick(rails);
    const gaps = random.pick(choices);
    const from = round && round * random.int(1, Math.floor((most - step * gaps) / round));
    return { skill: 'number-line', from, to: from + step * gaps, gaps, at: random.int(1, gaps - 1) };
  },
  solve: (puzzle) => puzzle.from + puzzle.at * stepOf(puzzle),
  mistaken: (puzzle) => ({
    'every-gap-is-one': puzzle.from + puzzle.at,
    'counted-ticks': puzzle.from + (puzzle.at + 1) * stepOf(puzzle),
    'ignored-start': puzzle.at * stepOf(puzzle),
  }),
  isAnswer: isWhole,
};
