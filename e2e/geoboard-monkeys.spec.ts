import type { Page } from '@playwright/test';
import { atStep, expect, expectAccessible, saved, startGame, test } from './support/arcade.ts';
import {
  ANSWERS,
  build,
  button,
  card,
  expectCounts,
  expectPlaced,
  placed,
  playToEnd,
  pressPrimary,
  pressTrees,
  winRounds,
} from './support/geoboard-monkeys.ts';
import { stored } from './support/saves.ts';

const GAME = 'geoboard-monkeys';
const RECTANGLE = '2,2 7,2 7,5 2,5';

test.use({ reducedMotion: 'reduce' });

const labels = (page: Page) => page.locator('.gm-label text');

test('eleven shapes win the game, and fill the album', async ({ page }) => {
  await startGame(page, GAME);
  await winRounds(page, 5);
  await expect(page.locator('.gm-sign h2')).toHaveText('Build a rhombus that is not a square');
  await build(page, '1,0 3,1 2,3 0,2');
  await expect(card(page)).toContainText('That is a tilted square.');
  await expectCounts(page, 500, 12);
  await expectAccessible(page);
  await button(page, 'Clear').click();
  for (const answer of ANSWERS.slice(5)) {
    await build(page, answer);
    await pressPrimary(page);
  }
  await atStep(page, 'ending');
  await expect(page.locator('.ending-score')).toContainText('1,100');
  await expect(page.locator('.gm-album')).toContainText('33 of 33 stars');
  await expect(page.locator('.hero .gm-monkey')).toHaveCount(12);
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await atStep(page, 'difficulty');
  await page.keyboard.press('Enter');
  await atStep(page, 'play');
  await build(page, '0,0 2,0 2,2 0,2');
  await pressPrimary(page);
  await playToEnd(page);
  await button(page, 'My album').click();
  const square = page.locator('dialog .gm-album li').first();
  await expect(square.getByRole('img').first()).toHaveAccessibleName(/\(0, 0\), \(2, 0\), \(2, 2\)/);
  await square.getByRole('button', { name: '1 of 2' }).click();
  await expect(square.getByRole('img').first()).toHaveAccessibleName(/\(5, 4\), \(7, 5\), \(6, 7\)/);
  await expectAccessible(page);
});

test('the fifth monkey lost ends the game', async ({ page }) => {
  await startGame(page, GAME);
  for (const trees of ['0,0 1,0 2,0', '3,0', '4,0', '5,0', '6,0']) await build(page, trees);
  await expect(page.locator('.gm-advice')).toContainText('7 cannot make an octagon');
  await pressPrimary(page);
  await expect(page.locator('#ending-title')).toHaveText('The eagles win this time');
  await expect(page.locator('.hero .gm-monkey')).toHaveCount(5);
  await expectAccessible(page);
});

test('a mistake is marked on the shape, costs one monkey only, survives a reload and can be mended', async ({
  page,
}) => {
  await startGame(page, GAME);
  await build(page, '2,2 7,2');
  await expect(card(page)).toHaveText('A forcefield needs at least 3 monkeys.');
  await build(page, '7,5 2,5');
  await expect(card(page)).toContainText('That is a rectangle.');
  await expect(labels(page)).toHaveText(['5', '3', '5', '3']);
  const colors = (selector: string, property: 'color' | 'fill') =>
    page.locator(selector).evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property);
  const inSentence = await colors('.gm-length', 'color');
  expect(new Set(inSentence).size).toBe(2);
  expect(await colors('.gm-label rect', 'fill')).toEqual(inSentence);

  await pressPrimary(page);
  await expect(card(page)).toContainText('Move a monkey first.');
  await saved(page);
  await page.reload();
  await expect(card(page)).toContainText('That is a rectangle.');
  await pressPrimary(page);
  await expectCounts(page, 0, 11);
  await expectPlaced(page, RECTANGLE);

  await build(page, '7,2 7,5 5,2 5,5');
  await expectCounts(page, 100, 11);
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await pressTrees(page, '9,9');
  await expectPlaced(page, '2,2 5,2 5,5 2,5');
});

test('a reload keeps unsubmitted monkeys, and never carries them into the next round', async ({ page }) => {
  await startGame(page, GAME);
  await pressTrees(page, '0,0 2,2 2,0');
  await saved(page);
  await page.reload();
  await expectPlaced(page, '0,0 2,2 2,0');
  await build(page, '0,2');
  await saved(page);
  await page.reload();
  await expect(page.locator('.gm-sign h2')).toHaveText('Build a triangle');
  await expectPlaced(page, '');
});

test('with the whole troop on the trees, the monkey that is carried off leaves its tree empty', async ({ page }) => {
  await startGame(page, GAME);
  const eleven = Array.from({ length: 11 }, (_, x) => `${x},1`).join(' ');
  await pressTrees(page, `${eleven} 5,5 6,6`);
  await expect(card(page)).toContainText('Every monkey is on a tree.');
  await pressPrimary(page);
  await expectCounts(page, 0, 11);
  expect(await placed(page)).toHaveLength(11);
});

test('the definition is free, and special cases can be accepted', async ({ page }) => {
  await startGame(page, GAME, { choose: () => page.getByRole('radio', { name: 'Count it' }).check() });
  await winRounds(page, 5);
  await expect(page.locator('.gm-sign h2')).toHaveText('Build a rhombus');
  await button(page, 'What is a rhombus?').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(4);
  await expect(page.getByRole('dialog')).toContainText('Not a rhombus');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await build(page, '0,0 2,0 2,2 0,2');
  await expect(card(page)).toContainText('That counts!');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});

test('a hint after a mistake does not repeat the explanation', async ({ page }) => {
  await startGame(page, GAME);
  await build(page, '2,2 5,2 5,5 2,6');
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: 'Show me a hint' }).click();
  await expect(card(page)).toContainText('Try moving the monkey at (2, 6).');
});

test('in the Expert forest, pinned monkeys stay, the area is live, and hints lead to a win', async ({ page }) => {
  await startGame(page, GAME, { seed: 'ceiba', difficulty: 'hard' });
  await expect(page.locator('.gm-sign h2')).toHaveText('Build a square with an area of 18 square units');
  const pinned = (await placed(page)).join(' ');
  await pressTrees(page, pinned);
  await expect(card(page)).toContainText('That monkey is pinned.');
  await pressTrees(page, '0,0 10,0');
  await expect(card(page)).toContainText(/Your area is [\d.]+ square units/);

  const told: string[] = [];
  while (!told.at(-1)?.includes('ready') && told.length < 12) {
    await button(page, 'Hint').click();
    await expect(page.locator('.gm-hint b')).not.toHaveText(told.at(-1) ?? '');
    const hint = await page.locator('.gm-hint b').innerText();
    if (told.push(hint) === 3) await expectAccessible(page);
    const trees = [...hint.matchAll(/\((\d+), (\d+)\)/g)].map(([, x, y]) => `${x},${y}`);
    if (/^(Move|Put|Take)/.test(hint)) await pressTrees(page, trees.join(' '));
  }
  expect(told.slice(0, 3).map((hint) => hint.split(' ', 2).join(' '))).toEqual(['A square', 'Try moving', 'Move the']);
  expect(await placed(page)).toEqual(expect.arrayContaining(pinned.split(' ')));
  await pressPrimary(page);
  await expectCounts(page, 100, 12);
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test('a press is played, saved and marked at once, and drawn by the next frame or the next press', async ({ page }) => {
  await startGame(page, GAME);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await pressTrees(page, RECTANGLE);
  await expect(page.locator('.press-ring')).toBeInViewport();
  expect(await placed(page)).toHaveLength(3);
  await button(page, 'Generate forcefield').dispatchEvent('click');
  expect(await placed(page)).toHaveLength(4);
  await expect.poll(async () => (await stored(page)).runs[0].run.moves).toHaveLength(1);
  await page.clock.runFor(200);
  await expect(card(page)).toContainText('That is a rectangle.');
  await expect(page.locator('.press-ring')).not.toBeInViewport();
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the eagle carries a monkey off; a double click costs one, and a press only skips', async ({ page }) => {
    await startGame(page, GAME);
    await expect(page.locator('.gm-demo')).toBeAttached();
    await pressTrees(page, RECTANGLE);
    await expect(page.locator('.gm-demo')).not.toBeAttached();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Generate forcefield').click();
    await page.clock.runFor(50);
    await expect(page.locator('.gm-tally')).toHaveText(['1', '2', '3', '4']);
    await expectCounts(page, 0, 12);
    await page.clock.runFor(2300);
    await expect(page.locator('.gm-prey')).toBeVisible();
    await expect(page.locator('.gm-perch .gm-monkey')).toHaveCount(3);
    await expectCounts(page, 0, 11);
    await pressTrees(page, '9,9');
    await page.clock.runFor(50);
    await expect(page.locator('.gm-perch .gm-monkey')).toHaveCount(4);
    await expectPlaced(page, RECTANGLE);

    await pressTrees(page, '2,2');
    await button(page, 'Generate forcefield').dblclick();
    await page.clock.runFor(5000);
    await expectCounts(page, 0, 10);
  });
});

test.describe('exploring', () => {
  test('names a shape live, with its families, and shares it by a link', async ({ page }) => {
    await page.goto(`./#/${GAME}`);
    await page.getByRole('link', { name: 'Explore shapes' }).click();
    await pressTrees(page, '1,1 4,1 4,4');
    await expect(card(page)).toContainText('That is a right triangle.');
    await pressTrees(page, '1,4');
    await expect(card(page)).toContainText('a rectangle, a rhombus, a parallelogram, a trapezoid, a kite');
    await expect(card(page)).toContainText('Its area is 9 square units.');
    await expect(card(page)).toContainText('Its perimeter is 12 units.');
    await expectAccessible(page);
    await button(page, 'Share').click();
    const link = await page.getByRole('textbox').inputValue();
    await expectAccessible(page);
    await page.goto('./#/');
    await page.goto(link);
    await expectPlaced(page, '1,1 4,1 4,4 1,4');
  });

  test('keeps what it can of a broken link', async ({ page }) => {
    await page.goto('./#/explore?monkeys=5,1_8,6_99,1_oops_5,8_2,6_5,1');
    await expect(card(page)).toContainText('Part of that link was broken.');
    await expect(card(page)).toContainText('That is a kite.');
  });
});
