import { stoppedRecord } from '../../src/play/record.ts';
import { atStep, expect } from '../support/arcade.ts';
import { build, card, expectPlaced, places, pressTrees } from '../support/geoboard-monkeys.ts';
import { ana, openEnding, openPlaying, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

const GAME = 'geoboard-monkeys';
const atRound = (page, round, options = {}) => openPlaying(page, playedRecord(GAME, { moves: round - 1, options }));

/** The trees, the task, the troop and the card are in the window, and none covers another. */
async function allInSight(page) {
  const faults = await page.locator('.gm-grid, .gm-sign, .gm-home, .gm-card, .gm-actions').evaluateAll((all) =>
    all.flatMap((each, index) => {
      const box = each.getBoundingClientRect();
      const outside = box.left < -1 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
      const covered = all.slice(index + 1).some((other) => {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        return left + 1 < box.right && right > box.left + 1 && top + 1 < box.bottom && bottom > box.top + 1;
      });
      return outside || covered ? [each.className] : [];
    }),
  );
  expect.soft(faults, JSON.stringify(page.viewportSize())).toEqual([]);
  const scrolls = await card(page).evaluate((each) => each.scrollHeight > each.clientHeight + 1);
  expect.soft(scrolls, `the card scrolls at ${page.viewportSize().width}`).toBe(false);
  await expect(page.locator('.gm-eagle')).toBeInViewport();
}

testScreens('Geoboard Monkeys', {
  async story(page) {
    await openWith(page, `#/${GAME}`, { players: [], runs: [] });
    await atStep(page, 'story');
  },
  hint: {
    async open(page) {
      await atRound(page, 7, { difficulty: 'hard' });
      await pressTrees(page, '0,0');
      await page.locator('.gm-tool').first().click();
    },
    check: allInSight,
  },
  miss: {
    async open(page) {
      await atRound(page, 7);
      await build(page, '1,1 8,2 7,9 2,6');
    },
    check: allInSight,
    forcedColors: true,
  },
  async why(page) {
    await atRound(page, 8);
    await build(page, '1,1 7,1 3,5');
    await expect(page.locator('.gm-plot .gm-label')).toHaveText(['6']);
    await page.locator('.gm-verdict .button').click();
    await expect(page.locator('dialog .gm-length')).toHaveText(['6', /5.7/, /4.5/]);
  },
  win: {
    async open(page) {
      await atRound(page, 11, { specialCases: 'accept' });
      await build(page, '2,2 6,2 8,6 4,6');
      await expect(page.locator('.gm-prize')).toBeVisible();
    },
    check: allInSight,
  },
  async definition(page) {
    await atRound(page, 6);
    await page.locator('.gm-what').click();
    await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(4);
  },
  ending: (page) => openEnding(page, playedRecord(GAME)),
  async album(page) {
    const first = playedRecord(GAME, { moves: 1 });
    const monkeys = places('0,0 2,0 2,2 0,2').map(([x, y]) => ({ x, y }));
    const later = playedRecord(GAME, { moves: 1, day: 1, choose: () => ({ type: 'generate', monkeys }) });
    await openWith(page, `#/${GAME}`, { players: [ana], runs: [first, later].map(stoppedRecord) });
    await page.getByRole('button', { name: /lbum/ }).click();
    const square = page.locator('dialog .gm-album li').first();
    const picture = square.getByRole('img').first();
    await expect(picture).toHaveAccessibleName(/\(0, 0\), \(2, 0\), \(2, 2\)/);
    await square.getByRole('button', { name: /^1 .. 2/ }).click();
    await expect(square.getByRole('button')).toHaveText(/^2 .. 2/);
    await expect(picture).not.toHaveAccessibleName(/\(0, 0\), \(2, 0\), \(2, 2\)/);
  },
  async explore(page) {
    await page.goto('./#/explore?monkeys=0,0_4,0_4,2_2,2_2,4_0,4_0,2');
    await expect(card(page)).toContainText(/hex.gon/);
  },
  async share(page) {
    await openWith(page, '#/explore?monkeys=1,1_4,1', { players: [], runs: [] });
    await expectPlaced(page, '1,1 4,1');
    await pressTrees(page, '4,4');
    await page.locator('.gm-actions .primary').click();
    await expect(page.getByRole('textbox')).toHaveValue(/#\/explore\?monkeys=1,1_4,1_4,4$/);
  },
});
