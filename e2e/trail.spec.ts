import { atStep, expect, saved, test } from './support/arcade.ts';
import { makeMove } from './support/games.ts';
import { stored } from './support/saves.ts';
import { spotRightly } from './support/trail.ts';

test.use({ reducedMotion: 'reduce' });

test('a new child goes from the home page, through a set, to a piece of the treehouse', async ({ page }) => {
  const link = (name) => page.getByRole('link', { name });
  const card = page.locator('.game-card', { hasText: 'Geoboard Monkeys' });
  const pieces = page.locator('.trail-reward [data-piece]');
  const game = async () => (await stored(page)).runs.find(({ run }) => run.game === 'geoboard-monkeys');

  await page.goto('./');
  await card.getByRole('link', { name: /puzzles/i }).click();
  await expect(page.locator('.trail-stop')).toHaveCount(21);
  await expect(page.locator('[aria-current="step"]')).toHaveAccessibleName('Spot it, Easy, 0 stars, Next for you');
  await expect(pieces).toHaveCount(0);
  await link(/^Next for you/).click();
  await atStep(page, 'initials');
  await page.locator('.initials-field input').fill('AB');
  await page.keyboard.press('Enter');
  for (const number of [1, 2]) await spotRightly(page, number);
  await page.reload();
  await spotRightly(page, 3);

  await link('Home').click();
  await card.getByRole('link', { name: /^Play/ }).click();
  await atStep(page, 'difficulty');
  await page.locator('.cover .primary').click();
  await atStep(page, 'play');
  await makeMove['geoboard-monkeys'](page);
  await saved(page);
  const left = await game();
  expect([left.status, left.run.moves.length]).toEqual(['playing', 1]);

  await link('Home').click();
  await card.getByRole('link', { name: /puzzles/i }).click();
  await link(/^Keep going/).click();
  for (const number of [4, 5, 6]) await spotRightly(page, number);
  await expect(page.locator('.cover-card')).toContainText('You did 6 of 6 by yourself.');
  await expect(page.locator('.trail-news')).toHaveText('New: a cabin!');
  await expect(pieces).toHaveClass(['sp-newest']);
  // Nobody sent this set, so there is nobody to hand it to.
  await page.reload();
  await expect(page.locator('.cover-card .actions > *')).toHaveText(['Map', /^Next for you/]);

  await link('Map').click();
  await expect(link('Spot it, Easy, 3 stars')).toBeVisible();
  await expect(page.locator('[aria-current="step"]')).toHaveAccessibleName(/^Build it, Easy/);
  await page.getByRole('button', { name: 'Your treehouse, 1 of 21' }).click();
  await expect(page.getByRole('img', { name: 'Your treehouse, a cabin' })).toBeVisible();

  await page.goto('./');
  await expect(card.getByRole('link', { name: /^Continue/ })).toBeVisible();
  await link('My progress').click();
  await expect(page.locator('.skills-secure li')).toHaveText([/Easy$/]);
  expect(await game()).toEqual(left);
});
