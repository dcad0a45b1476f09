import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { isWhole } from './whole.ts';

export interface ModePuzzle {
  skill: 'mode';
  numbers: number[];
}

export interface Tower {
  value: number;
  count: number;
}

/**
 * The biggest number, and the heights that the towers may have, tallest first. The mode is under a third of the
 * biscuits on average, so pressing one blindly does not pay.
 */
const BATCHES: Record<Difficulty, { most: number; heights: number[][] }> = {
  easy: {
    most: 10,
    heights: [
      [3, 2, 2, 1, 1],
      [3, 2, 1, 1, 1, 1],
      [3, 1, 1, 1, 1, 1, 1],
      [2, 1, 1, 1, 1, 1, 1, 1],
      [2, 1, 1, 1, 1, 1, 1, 1],
    ],
  },
  medium: {
    most: 12,
    heights: [
      [4, 2, 2, 2, 2, 2, 1],
      [4, 3, 3, 2, 2, 1],
      [4, 3, 2, 2, 2, 1, 1],
      [5, 3, 2, 2, 2, 1],
      [5, 3, 3, 2, 1, 1],
    ],
  },
  hard: {
    most: 20,
    heights: [
      [6, 5, 4, 4, 3, 3],
      [6, 5, 4, 4, 3, 2, 1],
      [5, 4, 3, 3, 3, 3, 2, 2],
      [7, 6, 4, 3, 3, 2],
      [7, 6, 4, 3, 2, 2, 1],
    ],
  },
};

/** Equal numbers stacked together, from the smallest number up. */
export const towersOf = ({ numbers }: ModePuzzle): Tower[] =>
  [...new Set(numbers)]
    .sort((a, b) => a - b)
    .map((value) => ({ value, count: numbers.filter((each) => each === value).length }));

export const tallestOf = (puzzle: ModePuzzle): Tower =>
  towersOf(puzzle).reduce((tallest, tower) => (tower.count > tallest.count ? tower : tallest));

export const mode: Skill<ModePuzzle, number, 'gave-the-count' | 'picked-biggest'> = {
  id: 'mode',
  mistakes: ['gave-the-count', 'picked-biggest'],
  make({ difficulty }, random) {
    const { most, heights } = BATCHES[difficulty];
    const values = random.shuffle(Array.from({ length: most }, (_, index) => index + 1));
    const numbers = random.pick(heights).flatMap((height, tower) => Array(height).fill(values[tower]));
    return { skill: 'mode', numbers: random.shuffle<number>(numbers) };
  },
  solve: (puzzle) => tallestOf(puzzle).value,
  mistaken: (puzzle) => ({ 'gave-the-count': tallestOf(puzzle).count, 'picked-biggest': Math.max(...puzzle.numbers) }),
  isAnswer: isWhole,
};
