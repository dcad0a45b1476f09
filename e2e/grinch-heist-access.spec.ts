import { atStep, expect, expectAccessible, startGame, test } from './support/arcade.ts';
import { expectToFitEveryScreen, heistMove, house, playMove, steal, tabTo } from './support/whoville.ts';

const GAME = 'grinch-heist';

test.use({ reducedMotion: 'reduce' });

test('opens with the choice of role', async ({ page }) => {
  await page.goto(`./#/${GAME}`);
  await expect(page.getByRole('link', { name: 'Take the presents' })).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Guard the street' }).click();
  await expect(page.getByRole('link', { name: 'Guard the street' })).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
});

test('is won by keyboard alone', async ({ page }) => {
  await startGame(page, GAME, { seed: 's7', difficulty: 'easy' });
  await expect(house(page, 1)).toBeFocused();
  for (const number of [1, 2, 3]) {
    await tabTo(page, house(page, number));
    await page.keyboard.press('Space');
    await tabTo(page, heistMove(page, 'sneak'));
    await playMove(page, () => page.keyboard.press('Enter'));
  }
  await atStep(page, 'ending');
  await expect(page.locator('.ending.won')).toBeVisible();
});

test.describe('in Spanish, by touch', () => {
  test.use({ locale: 'es-MX', hasTouch: true });

  test('seven houses fit every screen, and forced colors', async ({ page }) => {
    await startGame(page, GAME, { seed: 's2', difficulty: 'hard' });
    await steal(page, 'sneak', 3);
    await house(page, 7).tap();
    await expectToFitEveryScreen(page);
    await page.locator('.who-wheel-button').tap();
    await expect(page.getByRole('table')).toBeVisible();
    await expectAccessible(page);
  });
});
