import { atStep, expect, expectAccessible, saved, startGame, test } from './support/arcade.ts';
import {
  expectToFitEveryScreen,
  house,
  houseWith,
  isOver,
  keepWatch,
  news,
  playMove,
  playToEnd,
  tabTo,
} from './support/whoville.ts';

const GAME = 'whoville-guard';
const button = (page, name) => page.getByRole('button', { name });
const status = (page) => page.locator('.status');

test.use({ reducedMotion: 'reduce' });

test('saves Christmas by accessible names and announcements alone', async ({ page }) => {
  await startGame(page, GAME, { seed: 's7', difficulty: 'easy' });
  const heard = page.getByRole('log');
  for (let round = 1; round <= 10; round++) {
    const street = new RegExp(
      `Round ${round} of 10\\.[^]*House 1 has (\\d+)[^]*House 2 has (\\d+)[^]*House 3 has (\\d+)`,
    );
    await expect(heard).toContainText(street);
    const best = houseWith(
      Math.max,
      street
        .exec(await heard.textContent())
        .slice(1)
        .map(Number),
    );
    await button(page, `House ${best} has`).click();
    await playMove(page, () => button(page, `Block house ${best}`).click());
    const reward = button(page, /^Take the/).first();
    if (await reward.count()) await playMove(page, () => reward.click());
  }
  await expect(heard).toContainText('Christmas was saved!');
  await expect(heard).toContainText('8 of 10 rounds');
});

test('saves Christmas by keyboard alone, and keeps the shields', async ({ page }) => {
  await startGame(page, GAME, { seed: 's6', difficulty: 'easy' });
  const main = page.locator('.who-move.primary');
  await expect(house(page, 2)).toBeFocused();
  while (!(await isOver(page))) {
    if (await button(page, /^Block/).count()) {
      const counts = await page.locator('.who-prints').evaluateAll((all) => all.map((path) => path.children.length));
      await tabTo(page, house(page, houseWith(Math.max, counts)));
      await page.keyboard.press('Space');
      await tabTo(page, main);
    }
    await expect(main).toBeFocused();
    await playMove(page, () => page.keyboard.press('Enter'));
  }
  await expect(page.locator('.ending.won')).toBeVisible();
  await expect(page.locator('.who-tableau .who-thief.who-sulk')).toBeVisible();
  await expectAccessible(page);
  await saved(page);
  await page.goto('./#/progress');
  await expect(page.getByText('Most stops in one night: 7 of 10')).toBeVisible();
});

test('loses Christmas by blocking the unlikeliest houses', async ({ page }) => {
  await startGame(page, GAME, { seed: 's0', difficulty: 'hard' });
  await playToEnd(page, () => keepWatch(page, Math.min));
  await expect(page.getByRole('heading', { name: 'Christmas was not saved' })).toBeVisible();
  await expect(page.locator('.who-tableau .who-thief.who-cheer')).toBeVisible();
  await expectAccessible(page);
});

test('teaches its first round, blocks once for a double press, and comes back after a reload', async ({ page }) => {
  await startGame(page, GAME, { seed: 's0', difficulty: 'medium' });
  await expect(page.locator('.who-prints > svg')).toHaveCount(10);
  await expect(news(page)).toContainText('Press a house to move your barrier. Then press Block.');
  await expect(button(page, /^(Hide|Block)/)).toHaveAccessibleName('Block house 3. This stops him 1 time in 10.');
  await expectAccessible(page);
  await button(page, /^Clue/).click();
  await expect(news(page)).toContainText('You do not have a Clue.');
  await button(page, /^Block/).dblclick();
  await saved(page);
  await page.reload();
  await atStep(page, 'play');
  await expect(status(page)).toContainText('Round 2 of 10');
  await expect(news(page)).toContainText('house 4');
  await expect(news(page)).not.toContainText('Then press Block.');
  await button(page, 'Log').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Block house 3: 1 in 10. He went to house 4.',
  ]);
});

test('a Clue rules houses out and changes the chances', async ({ page }) => {
  await startGame(page, GAME, { seed: 's4', difficulty: 'medium' });
  await expect(news(page)).toContainText('brings you a Clue');
  await button(page, /^Clue/).click();
  await expect(news(page)).toContainText('higher than 3');
  await expect(button(page, /^Block/)).toHaveAccessibleName(/^Block house [45]/);
  await expect(house(page, 2)).toHaveAccessibleName(/The Clue rules it out/);
  // The press goes through the footprint to its path.
  await page.locator('#who-path-5 .who-prints > svg').first().click({ force: true });
  await expect(button(page, /^Block/)).toHaveAccessibleName('Block house 5. This stops him 3 times in 4.');
  await expectAccessible(page);
});

test('a Double Block covers two houses, and a stop earns a power-up', async ({ page }) => {
  await startGame(page, GAME, { seed: 's6', difficulty: 'medium' });
  await house(page, 2).click();
  await house(page, 4).click();
  await expect(button(page, /^Double Block/)).toContainText('Stops him 8 in 10');
  await playMove(page, () => button(page, /^Double Block/).click());
  await expect(news(page)).toContainText('Stopped at house 2!');
  await expect(page.locator('#who-path-2 .who-followed')).toBeVisible();
  await expectAccessible(page);
  await house(page, 1).click();
  await expect(news(page)).toContainText('Take your power-up first.');
  await button(page, /^Take the Double Block/).click();
  await expect(status(page)).toContainText('Round 2 of 10');
  await expect(button(page, /^Double Block/)).toContainText('Pick 2 houses');
});

test('once Double Block is pressed, the yellow button blocks both houses, unless it is put back', async ({ page }) => {
  await startGame(page, GAME, { seed: 's6', difficulty: 'medium' });
  const yellow = page.locator('.who-move.primary');
  await button(page, /^Double Block/).click();
  await expect(news(page)).toContainText('Press a second house.');
  await house(page, 4).click();
  await expect(yellow).toContainText('houses 3 and 4');
  await expectToFitEveryScreen(page);
  await button(page, /^Put it back/).click();
  await expect(yellow).toContainText('Block house 4');
  await playMove(page, () => button(page, /^Double Block/).click());
  await house(page, 2).click();
  await playMove(page, () => yellow.click());
  await button(page, 'Log').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('houses 2 and 4');
});

test('gives a hint in two steps', async ({ page }) => {
  await startGame(page, GAME, { seed: 's5', difficulty: 'medium' });
  await button(page, 'Hint').click();
  await expect(news(page)).toContainText('Count the footprints.');
  await playMove(page, () => button(page, 'Tell me').click());
  await expect(news(page)).toContainText('Best move: Block house 5.');
  await expect(button(page, /^Block/)).toHaveAccessibleName(/^Block house 5/);
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('seven houses fit every screen, and forced colors', async ({ page }) => {
    await startGame(page, GAME, { seed: 's6', difficulty: 'hard' });
    await house(page, 2).click();
    await house(page, 7).click();
    await expectToFitEveryScreen(page);
  });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('he follows a footprint before the round is told, and a press skips it without playing', async ({ page }) => {
    await page.clock.install();
    await startGame(page, GAME, { seed: 's0', difficulty: 'medium' });
    await page.clock.pauseAt(Date.now() + 600_000);
    await button(page, /^Block/).click();
    // The art follows the press by a frame.
    await page.clock.runFor(50);
    await expect(page.locator('#who-path-4 .who-followed')).toBeVisible();
    await expect(status(page)).toContainText('Round 1 of 10');
    await page.clock.runFor(1200);
    await expect(page.locator('.who-thief.who-carry')).toBeVisible();
    await page.keyboard.press('Enter');
    await page.clock.runFor(50);
    await expect(page.locator('.who-play')).not.toHaveAttribute('data-scene');
    await expect(status(page)).toContainText('Round 2 of 10');
  });
});

test('the news points out a power-up that was passed over', async ({ page }) => {
  await startGame(page, GAME, { seed: 's4', difficulty: 'medium' });
  await keepWatch(page);
  await expect(news(page)).toContainText('You can use your Clue.');
});
