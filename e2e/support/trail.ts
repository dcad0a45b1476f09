import type { Page } from '@playwright/test';
import { openRun } from '../../src/engine/open.ts';
import { shapePuzzles } from '../../src/games/geoboard-monkeys/puzzles/game.ts';
import { hintedMove } from '../../src/games/testing/moves.ts';
import { expect, pauseToRead, saved } from './arcade.ts';
import { stored } from './saves.ts';

/** Gets this puzzle of a `spot` set right, and goes on. The map chose the seed, so the set is read from storage. */
export async function spotRightly(page: Page, number: number): Promise<void> {
  await expect(page.getByRole('img', { name: `Puzzle ${number} of 6` })).toBeVisible();
  await saved(page);
  const { run } = (await stored(page)).runs.find(({ run }) => run.game === shapePuzzles.id);
  await pauseToRead(page);
  for (const index of hintedMove(openRun([shapePuzzles], run)).answer)
    await page.locator('.puzzle-board [aria-pressed]').nth(index).click();
  await page.locator('.puzzle-actions .primary').click();
  await expect(page.locator('.puzzle-talk')).toHaveClass(/glad/);
  await saved(page);
  await pauseToRead(page);
  await page.locator('.puzzle-actions .primary').click();
}
