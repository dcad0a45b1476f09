import { expect, type Page } from '@playwright/test';
import { Session } from '../../src/engine/session.ts';
import { STOPS, stopNearest } from '../../src/games/number-cruncher/puzzles/estimate.ts';
import { type NumberTypes, numberPuzzles } from '../../src/games/number-cruncher/puzzles/game.ts';
import { puzzlesOf, skillIn } from '../../src/play/puzzles/set.ts';
import { drawn } from './arcade.ts';

type Puzzle = NumberTypes['view']['puzzle'];
type Options = Partial<NumberTypes['options']>;

/** The puzzles of a seeded set, each with its right answer and the answer of each mistake. */
export function numberSet(seed: string, options: Options) {
  return puzzlesOf(numberPuzzles, seed, new Session(numberPuzzles, seed, options).options).map((puzzle) => {
    const skill = skillIn(numberPuzzles.trail, puzzle.skill);
    return {
      puzzle: puzzle as Puzzle,
      right: skill.solve(puzzle) as number,
      mistaken: skill.mistaken(puzzle) as Record<string, number>,
    };
  });
}

/** Gives an answer by keyboard and checks it. The wagon of `estimate` goes to the stop nearest to it. */
export async function answerNumber(page: Page, puzzle: Puzzle, answer: number | string): Promise<void> {
  await expect(page.locator('.puzzle:not([data-moving]) [data-autofocus]')).toBeFocused();
  if (puzzle.skill === 'estimate') {
    await page.keyboard.press('End');
    for (let stop = STOPS; stop > stopNearest(puzzle, Number(answer)); stop--) await page.keyboard.press('ArrowLeft');
  } else {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(`${answer}`);
  }
  await page.keyboard.press('Enter');
  await drawn(page);
}
