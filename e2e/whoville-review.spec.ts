import type { Page } from '@playwright/test';
import { guardPolicies } from '../src/games/whoville/rules/testing/guard.ts';
import { heistPolicies } from '../src/games/whoville/rules/testing/heist.ts';
import { atStep, expect, expectAccessible, test } from './support/arcade.ts';
import { ana, openEnding, openWith, playedRecord } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const options = { difficulty: 'hard' };
const luckyHeist = () =>
  playedRecord('grinch-heist', { seed: 's3', options, choose: (_, view) => heistPolicies.sneak(view)[0] });
const perfectLostHeist = () => playedRecord('grinch-heist', { seed: 's2', options });
const watchWithNoPowerUps = () =>
  playedRecord('whoville-guard', { seed: 's1', options, choose: (_, view) => guardPolicies.most(view)[0] });

const story = (page: Page) => page.locator('.review-story:visible');

/** Reads the table as a screen reader would, and checks that each row adds up and leads to the next. */
async function expectTableToAddUp(page: Page, start: number, end: number) {
  const rows = await page
    .getByRole('table')
    .locator('tbody tr')
    .evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll('td')].map((cell) => Number.parseInt(cell.textContent.replace('−', '-'), 10)),
      ),
    );
  let chance = start;
  for (const [before, choice, luck, after] of rows) {
    expect([before, before + choice + luck]).toEqual([chance, after]);
    chance = after;
  }
  expect(chance).toBe(end);
}

test('a lucky win is told so, with its costliest choice and what was better', async ({ page }) => {
  await openEnding(page, luckyHeist());
  await expect(page.getByRole('heading', { name: 'You won, but you were lucky!' })).toBeVisible();
  await expect(page.locator('.review-sum')).toHaveAccessibleName(
    'Your chance of winning began at 69%. Your choices gave away 32 points. Luck gave you 63 points. That makes 100%.',
  );
  await expect(story(page)).toContainText(/Turn 8 cost you the most.*You: Sneak into house 2.*Better: Hide.*Too risky/);
  await expect(page.locator('.review-label').first()).toHaveText('Too risky −25');
  await expectTableToAddUp(page, 69, 100);
  await expectAccessible(page);
});

test('a perfect night that is lost is put down to luck, and any turn can be looked at', async ({ page }) => {
  await openEnding(page, perfectLostHeist());
  await expect(page.getByRole('heading', { name: 'You lost, but you chose well!' })).toBeVisible();
  await expectTableToAddUp(page, 69, 0);
  await expect(story(page)).toContainText(/Turn 5.*No move was better!.*−27.*You rolled a 1 and missed\. Max barks\./);

  const chart = await page.locator('.review-chart').boundingBox();
  await page.getByRole('radio', { name: 'Turn 9' }).click();
  await page.keyboard.press('ArrowRight');
  const last = page.getByRole('radio', { name: 'Turn 10' });
  await expect(last).toBeFocused();
  await expect(last).toHaveAccessibleDescription(/It was too late to win/);
  await expect(story(page)).toContainText('Turn 10');
  expect(await page.locator('.review-chart').boundingBox()).toEqual(chart);
});

test.describe('on a phone, in Spanish', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'es-MX' });

  test('the watch is reviewed round by round', async ({ page }) => {
    await openEnding(page, watchWithNoPowerUps());
    await expect(story(page)).toContainText(
      /La ronda 7 te costó más.*Mejor: Usar la Lupa en la casa 3.*Poder sin usar/,
    );
    await expectTableToAddUp(page, 77, 0);
    await page.getByRole('radio', { name: 'Ronda 2' }).tap();
    await expect(story(page)).toContainText('Ronda 2');

    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ forcedColors: 'active' });
    expect(await page.locator('.ending').evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
    await expectAccessible(page);
  });
});

test('a night of hiding is reviewed as a night of poor choices', async ({ page }) => {
  const hiding = playedRecord('grinch-heist', { moves: 9, choose: () => ({ type: 'hide' }) });
  await openWith(page, '#/grinch-heist', { players: [ana], runs: [hiding] });
  await atStep(page, 'play');
  await page.getByRole('button', { name: /^Hide/ }).click();
  await expect(page.getByRole('heading', { name: 'You lost. Better choices can help!' })).toBeVisible();
  await expect(story(page)).toContainText(/You: Hide.*Better: Wear the Santa Suit.*Unused power-up/);
});
