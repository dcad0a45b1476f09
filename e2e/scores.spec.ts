import { gameIds } from '../src/games/index.ts';
import { expect, expectAccessible, test } from './support/arcade.ts';
import { ana, ben, openWith, playedRecord } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

test('with no scores, every table invites the first', async ({ page }) => {
  await page.goto('./#/scores');
  await expect(page.getByText('No scores yet.')).toHaveCount(3 * gameIds.length);
  await expect(page.getByText(/does not count.*hint/)).toBeVisible();
  await expectAccessible(page);
});

test('a table holds the best ten ranked runs, and the newest entry is lit at the top of the page', async ({ page }) => {
  const run = playedRecord('number-cruncher', { options: { levels: 3 } });
  const scoring = (score, facts) => ({ ...run, id: `run ${score}`, score, ...facts });
  const later = run.updatedAt + 1;
  const runs = [
    ...Array.from({ length: 11 }, (_, index) => scoring(100 + index * 10)),
    scoring(185, { player: ben.id, updatedAt: later }),
    scoring(901, { hints: 1, updatedAt: later + 1 }),
    scoring(902, { chosenSeed: true }),
    scoring(903, { status: 'playing' }),
    playedRecord('geoboard-monkeys', { day: -1 }),
  ];
  await openWith(page, '#/scores', { players: [ana, ben], runs });
  const first = page.getByRole('region').first();
  await expect(first).toHaveAccessibleName('NumberCruncher');
  await expect(first.locator('li b')).toHaveText([200, 190, 185, 180, 170, 160, 150, 140, 130, 120].map(String));
  await expect(page.getByRole('region', { name: 'Geoboard Monkeys' }).getByRole('listitem')).toHaveCount(1);
  await expect(page.locator('li[aria-current]')).toHaveText('BKNew!185');
  await expect(page.locator('li[aria-current]')).toBeInViewport();
  await expect(page.getByText('BK the Frog is number 3 in NumberCruncher (Easy)!')).toBeVisible();
  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page);
  await page.keyboard.press('End');
  await expect(page.getByRole('region').last().getByText('No scores yet.').last()).toBeInViewport();
});
