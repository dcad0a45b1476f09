import type { Page } from '@playwright/test';
import { makeGuess } from './number-cruncher.ts';
import { keepWatch, sneakIntoQuietest } from './whoville.ts';

/** For each game, a legal first move in any language. */
export const makeMove = {
  async 'geoboard-monkeys'(page: Page) {
    for (const tree of ['2, 2', '5, 2', '5, 5', '2, 5']) await page.getByRole('button', { name: ` ${tree}` }).click();
    await page.locator('.play .primary').click();
  },
  'number-cruncher': (page: Page) => makeGuess(page),
  'grinch-heist': sneakIntoQuietest,
  'whoville-guard': (page: Page) => keepWatch(page),
};
