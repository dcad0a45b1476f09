import { guardPolicies } from '../../src/games/whoville/rules/testing/guard.ts';
import { heistPolicies } from '../../src/games/whoville/rules/testing/heist.ts';
import { expect } from '../support/arcade.ts';
import { openEnding, openPlaying, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';
import { card, house } from '../support/whoville.ts';

const heist = (seed, difficulty, moves?, policy = 'sneak') =>
  playedRecord('grinch-heist', {
    seed,
    options: { difficulty },
    moves,
    choose: (_, view) => heistPolicies[policy](view)[0],
  });
const watch = (seed, difficulty, moves?) =>
  playedRecord('whoville-guard', {
    seed,
    options: { difficulty },
    moves,
    choose: (_, view) => guardPolicies.most(view)[0],
  });

/** No words spill out of the news or a card. */
async function check(page) {
  const spilled = await page
    .locator('.who-news, .who-move, .who-sign')
    .evaluateAll((all) =>
      all
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
        .map((box) => box.textContent),
    );
  expect.soft(spilled, JSON.stringify(page.viewportSize())).toEqual([]);
}

const board = (record, then?) => ({
  check,
  async open(page) {
    await openPlaying(page, record());
    await house(page, 1).waitFor();
    await then?.(page);
  },
});

testScreens('Whoville', {
  async story(page) {
    await openWith(page, '#/grinch-heist', { players: [], runs: [] });
    await page.locator('.who-tableau').waitFor();
  },
  'first heist': board(
    () => heist('s2', 'easy', 0),
    (page) => house(page, 2).click(),
  ),
  'long heist': board(
    () => heist('7', 'hard', 2, 'grab'),
    (page) => house(page, 3).click(),
  ),
  wheel: board(
    () => heist('s2', 'hard', 1),
    async (page) => {
      await page.locator('.who-wheel-button').click();
      await page.getByRole('table').waitFor();
    },
  ),
  'double block': board(
    () => watch('s6', 'hard', 0),
    (page) => card(page, 'double-block').click(),
  ),
  'late watch': board(() => watch('s1', 'medium', 9)),
  ending: {
    async open(page) {
      await openEnding(page, watch('s1', 'hard'));
      await page.locator('.who-moments').waitFor();
      await page.locator('.ending .actions a[href^="#/chance-puzzles"]').waitFor();
    },
    // The offer of puzzles must not push the panel's own buttons out of sight.
    async check(page) {
      if (page.viewportSize().height >= 568)
        await expect(page.locator('.who-afterwards > button')).toBeInViewport({ ratio: 0.9 });
    },
  },
  async 'ending’s chart'(page) {
    await page.locator('.who-afterwards > button').click();
    await page.locator('.review').waitFor();
  },
  'ending’s second try, in forced colors': {
    check,
    async open(page) {
      await page.emulateMedia({ forcedColors: 'active' });
      await openEnding(page, heist('s3', 'hard'));
      await page.locator('.who-second-try button').click();
      await card(page, 'hide').click();
      await page.locator('.who-lot:not(.who-faded)').first().click();
    },
  },
});
