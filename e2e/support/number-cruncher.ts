import { expect, type Page } from '@playwright/test';
import type { CruncherSession } from '../../src/games/number-cruncher/rules/testing/bots.ts';
import { newRecord } from '../../src/play/record.ts';
import { drawn, pauseToRead, startGame } from './arcade.ts';
import { ana, openWith } from './saves.ts';

/** Picks a guess from the numbers that are left. */
export type Strategy = (low: number, high: number) => number;

export const halve: Strategy = (low, high) => Math.floor((low + high) / 2);
const countOn: Strategy = (low) => low;

/** Reads the ends of the magnified number line, or the whole range while a solved track's chart covers it. */
async function shownBounds(page: Page): Promise<[number, number]> {
  const ends = await page.locator('.nc-tiles > b, .nc-ruler > b').allTextContents();
  const shown = ends.length > 0 ? ends : (await page.locator('.nc-status li:nth-child(2) b').innerText()).split('–');
  const numbers = shown.map((text) => Number(text.replace(/\D/g, '')));
  return [Math.min(...numbers), Math.max(...numbers)];
}

/** Starts a game from its route, and waits until typing reaches the guess field. */
export async function startCrunching(page: Page, setup?: Parameters<typeof startGame>[2]): Promise<void> {
  await startGame(page, 'number-cruncher', setup);
  await expect(page.locator('.nc-keypad input')).toBeFocused();
}

/** Opens the game in the middle of a run that a bot has played. */
export async function openSession(page: Page, session: CruncherSession): Promise<void> {
  const run = newRecord({ player: ana.id, chosenSeed: false }, session, 1);
  await openWith(page, '#/number-cruncher', { players: [ana], runs: [run] });
  await page.locator('.nc-tracks, .nc-level-train').waitFor();
}

/** Types into whatever has the focus, and presses Enter. Each key is held for `delay` ms. */
export async function typeGuess(page: Page, guess: number | string, delay = 0): Promise<void> {
  await page.keyboard.type(`${guess}\n`, { delay });
  await drawn(page);
}

/** Presses Enter on the button that follows a level or the last try, if it is showing. */
export async function goOn(page: Page): Promise<boolean> {
  await page.locator('.nc-play, .nc-level').waitFor();
  const onward = page.locator('.play .primary[data-autofocus]');
  if ((await onward.count()) === 0) return false;
  await pauseToRead(page);
  await page.keyboard.press('Enter');
  await expect(onward).toHaveCount(0);
  return true;
}

/** Makes one legal guess by keyboard, from what the page shows, in any language. The game must not be over. */
export async function makeGuess(page: Page, strategy: Strategy = halve, delay = 0): Promise<void> {
  await goOn(page);
  await typeGuess(page, strategy(...(await shownBounds(page))), delay);
}

/** Plays until the ending shows. Counting on loses within a few tracks; halving wins "Three levels" on Easy. */
export async function playToEnd(page: Page, strategy: Strategy = countOn): Promise<void> {
  while (await page.locator('[data-step="play"]').isVisible()) {
    if (!(await goOn(page))) await makeGuess(page, strategy);
  }
}
