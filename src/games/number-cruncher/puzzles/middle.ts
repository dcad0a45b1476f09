import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { isWhole } from './whole.ts';

export interface MiddlePuzzle {
  skill: 'middle';
  low: number;
  high: number;
}

/** The range of the high end, and the step that both ends are counted in. */
const RANGES: Record<Difficulty, { least: number; most: number; step: number }> = {
  easy: { least: 10, most: 20, step: 2 },
  medium: { least: 30, most: 100, step: 2 },
  hard: { least: 200, most: 1000, step: 10 },
};

export const middle: Skill<MiddlePuzzle, number, 'half-of-top' | 'half-of-gap'> = {
  id: 'middle',
  mistakes: ['half-of-top', 'half-of-gap'],
  make({ difficulty }, random, aim) {
    const { least, most, step } = RANGES[difficulty];
    const high = random.int(least / step, most / step);
    // The biscuit is long enough to leave a guess little chance, and far enough from 0 that a mistake is no near miss.
    const low = random.int(Math.ceil(high / 5), high - Math.max(3, Math.ceil(high / 3)));
    // Two odd ends have a whole middle too. From 1 it would be half of the top, rounded up.
    const shift = step === 2 && low > 1 && aim !== 'half-of-top' && random.int(1, 3) === 1 ? 1 : 0;
    return { skill: 'middle', low: low * step - shift, high: high * step - shift };
  },
  solve: ({ low, high }) => (low + high) / 2,
  mistaken: ({ low, high }) => ({
    ...(high % 2 === 0 && { 'half-of-top': high / 2 }),
    'half-of-gap': (high - low) / 2,
  }),
  isAnswer: isWhole,
};
