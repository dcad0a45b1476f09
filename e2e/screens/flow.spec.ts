import { atStep, expect } from '../support/arcade.ts';
import { ana, openEnding, openPlaying, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

const game = 'number-cruncher';

testScreens('the way in', {
  initials: {
    async open(page) {
      await openWith(page, `#/${game}`, { players: [], runs: [] });
      await page.locator('.cover .primary').click();
      await page.locator('.initials-field input').press('Enter');
    },
    tabs: true,
  },
  menu: {
    async open(page) {
      await openWith(page, `#/${game}`, { players: [ana], runs: [] });
      await atStep(page, 'difficulty');
    },
    tabs: true,
  },
  async 'menu with roles'(page) {
    await openWith(page, '#/grinch-heist', { players: [ana], runs: [] });
    await page.locator('[data-step="difficulty"] .who-roles').waitFor();
  },
  async resume(page) {
    await openWith(page, `#/${game}?difficulty=hard`, { players: [ana], runs: [playedRecord(game, { moves: 1 })] });
    await atStep(page, 'resume');
  },
  'first hint': {
    async open(page) {
      await openPlaying(page, playedRecord('grinch-heist', { moves: 1 }));
      // The note stays for as long as it is measured.
      await page.evaluate(() => {
        const { setTimeout } = window;
        window.setTimeout = (work, delay) => setTimeout(work, delay > 5000 ? 600_000 : delay);
      });
      await page.getByRole('button', { name: /^(Pista|Hint)/ }).click();
    },
    check: (page) => expect(page.locator('.quiet-note:not(:empty)')).toBeInViewport({ ratio: 1 }),
  },
  help: {
    async open(page) {
      await openPlaying(page, playedRecord(game, { moves: 1 }));
      await page.locator('.top-bar .round').last().click();
      await page.getByRole('dialog').waitFor();
    },
    tabs: true,
  },
  'hinted ending': {
    async open(page) {
      await openEnding(page, { ...playedRecord(game, { options: { levels: 1 } }), hints: 1 });
      await expect(page.locator('.ending-panel .note')).toHaveCount(2);
    },
    tabs: true,
  },
  async challenge(page) {
    await openEnding(page, playedRecord(game, { options: { levels: 1 } }));
    await page.locator('.ending .actions .button').nth(-2).click();
    await page.locator('.challenge-ticket').waitFor();
  },
});
