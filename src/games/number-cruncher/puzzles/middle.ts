import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';

export interface MiddlePuzzle {
  skill: 'middle';
  low: number;
  high: number;
}

/** The highest end, and the step that both ends are multiples of. Even ends keep every mistake's answer whole. */
const RANGES: Record<Difficulty, { most: number; step: number }> = {
  easy: { most: 20, step: 2 },
  medium: { most: 100, step: 2 },
  hard: { most: 1000, step: 10 },
};

export const middle: Skill<MiddlePuzzle, number, 'half-of-top' | 'half-of-gap'> = {
  id: 'middle',
  mistakes: ['half-of-top', 'half-of-gap'],
  make({ difficulty }, random) {
    const { most, step } = RANGES[difficulty];
    const low = random.int(1, most / step - 2);
    return { skill: 'middle', low: low * step, high: random.int(low + 2, most / step) * step };
  },
  solve: ({ low, high }) => (low + high) / 2,
  mistaken: ({ low, high }) => ({ 'half-of-top': high / 2, 'half-of-gap': (high - low) / 2 }),
  isAnswer: (_, answer) => Number.isSafeInteger(answer) && (answer as number) >= 0,
};
