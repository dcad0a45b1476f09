import type { Page } from '@playwright/test';
import { atStep, expect, pauseToRead, saved, startGame, test } from './support/arcade.ts';
import {
  ANSWERS,
  build,
  button,
  card,
  expectCounts,
  expectPlaced,
  middleOf,
  placed,
  places,
  pressPrimary,
  pressTrees,
  tree,
} from './support/geoboard-monkeys.ts';

const GAME = 'geoboard-monkeys';
const RECTANGLE = '2,2 7,2 7,5 2,5';

test.use({ reducedMotion: 'reduce' });

const held = (page: Page) => page.locator('.gm-held');
const heard = (page: Page) => page.getByRole('log').locator('p').last();
/** A tree such as `3,4`, or any element by its selector. */
const spot = (page: Page, where: string) => middleOf(/^\d/.test(where) ? tree(page, where) : page.locator(where));

test('the keyboard and the announcements alone win all eleven rounds', async ({ page }) => {
  await startGame(page, GAME);
  const press = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const focused = page.locator(':focus-visible');
  for (const [round, answer] of ANSWERS.entries()) {
    await expect(heard(page)).toContainText(`Round ${round + 1} of 11. Build`);
    await expect(focused).toHaveAccessibleName('Tree 5, 5');
    let [atX, atY] = [5, 5];
    for (const [x, y] of places(answer)) {
      await press(x > atX ? 'ArrowRight' : 'ArrowLeft', Math.abs(x - atX));
      await press(y > atY ? 'ArrowUp' : 'ArrowDown', Math.abs(y - atY));
      await press('Enter');
      [atX, atY] = [x, y];
    }
    await expect(heard(page)).toContainText(`A monkey lands on tree ${atX}, ${atY}.`);
    // Past the card, Hint, Undo and Clear.
    await press('Tab', 5);
    await expect(focused).toHaveText('Generate forcefield');
    await press('Enter');
    await expect(heard(page)).toContainText('You win 100 bananas!');
    await expect(focused).toHaveText(/Next shape|See your score/);
    await pauseToRead(page);
    await press('Enter');
  }
  await expect(page.locator('#ending-title')).toHaveText('The troop is safe!');
  await expect(page.locator('.gm-album')).toContainText('33 of 33 stars');
  await expect(page.locator('.hero .gm-monkey')).toHaveCount(12);
  await expect(focused).toHaveText('Next forest: Tricky');
  await pauseToRead(page);
  await press('Enter');
  await expect(heard(page)).toContainText('are pinned');
});

test('a mouse or a pen drags monkeys, and a mistake costs one, survives a reload and is mended', async ({ page }) => {
  async function lift(from: string, to: string) {
    const [start, end] = [await spot(page, from), await spot(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(start.x + 20, start.y + 20);
    await page.mouse.move(end.x + 9, end.y - 9);
    await expect(held(page)).toBeVisible();
  }
  async function drag(from: string, to: string) {
    await lift(from, to);
    await page.mouse.up();
  }
  await startGame(page, GAME);
  await lift('[data-seat="4"]', '3,4');
  await expect(held(page)).toHaveText('3, 4');
  await page.mouse.up();
  const devtools = await page.context().newCDPSession(page);
  for (const [type, where] of [
    ['mousePressed', '3,4'],
    ['mouseMoved', '6,3'],
    ['mouseReleased', '6,3'],
  ]) {
    await devtools.send('Input.dispatchMouseEvent', {
      type,
      ...(await spot(page, where)),
      button: 'left',
      pointerType: 'pen',
    });
  }
  await expectPlaced(page, '6,3');
  await drag('6,3', '2,2');
  await tree(page, '7,2').dblclick();
  await drag('2,2', '7,2');
  await expect(card(page)).toHaveText('That tree has a monkey already.');
  await pressPrimary(page);
  await expect(card(page)).toHaveText('A forcefield needs at least 3 monkeys.');
  await drag('2,2', '.top-bar h1');
  await button(page, 'Clear').click();
  await expectPlaced(page, '');
  await button(page, 'Undo').dblclick();
  await pressTrees(page, '7,5 2,5');
  for (const interrupt of [() => button(page, 'Generate').press('Enter'), () => page.keyboard.press('Escape')]) {
    await lift('7,5', '8,8');
    await interrupt();
    await page.mouse.up();
    await expectPlaced(page, RECTANGLE);
  }

  await pressPrimary(page);
  await expect(heard(page)).toContainText(/That is a rectangle.*11 monkeys are left/);
  await saved(page);
  await page.reload();
  await expectPlaced(page, RECTANGLE);
  await pressPrimary(page);
  await expect(card(page)).toContainText('Move a monkey first.');
  await expectCounts(page, 0, 11);
  await button(page, 'Hint').click();
  await expect(card(page)).toContainText('Try moving the monkey');
  await build(page, '7,2 7,5 5,2 5,5');
  await expect(page.getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
  await pressTrees(page, '9,9');
  await expectPlaced(page, '2,2 5,2 5,5 2,5');
  await saved(page);
  await page.reload();
  await expect(page.locator('.gm-sign h2')).toHaveText('Build a triangle');
  await expectPlaced(page, '');
});

test('in the Expert forest, pinned monkeys stay, the area is live, and hints lead to a win', async ({ page }) => {
  await startGame(page, GAME, { seed: 'ceiba', difficulty: 'hard' });
  await expect(page.locator('.gm-sign h2')).toHaveText('Build a square with an area of 18 square units');
  const pinned = await placed(page);
  await pressTrees(page, pinned.join(' '));
  await expect(card(page)).toContainText('That monkey is pinned.');
  await pressTrees(page, '0,0 10,0');
  await expect(card(page)).toContainText(/Your area is [\d.]+ square units/);

  for (const opening of ['not parallel', 'Try moving', 'Move the', 'Try moving', 'Move the', 'Your shape is ready']) {
    await pauseToRead(page);
    await button(page, 'Hint').click();
    await expect(card(page)).toContainText(opening);
    const trees = [...(await card(page).innerText()).matchAll(/\((\d+), (\d+)\)/g)].map(([, x, y]) => `${x},${y}`);
    if (opening === 'Move the') await pressTrees(page, trees.join(' '));
  }
  expect(await placed(page)).toEqual(expect.arrayContaining(pinned));
  await pressPrimary(page);
  await expectCounts(page, 100, 12);
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger drags, flicks and taps, and nothing sticks when it is interrupted', async ({ page }) => {
    await startGame(page, GAME);
    const devtools = await page.context().newCDPSession(page);
    /** Real touch events. A finger's id is its place in the list, and a gap is a finger that is not named. */
    async function touch(type: string, fingers: string[] = [], timestamp?: number) {
      const points = await Promise.all(fingers.map(async (where, id) => where && { id, ...(await spot(page, where)) }));
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.filter(Boolean), timestamp });
    }
    async function lift(from: string, to: string) {
      await touch('touchStart', [from]);
      await touch('touchMove', [to]);
      await expect(held(page)).toHaveText(to.replace(',', ', '));
    }
    await lift('[data-seat="1"]', '0,10');
    await expect(held(page)).toBeInViewport({ ratio: 1 });
    await touch('touchMove', ['4,5']);
    await expect(held(page)).toHaveText('4, 5');
    const monkey = await held(page).boundingBox();
    expect(monkey.y + monkey.height).toBeLessThan((await spot(page, '4,5')).y - 24);
    await touch('touchCancel');
    await expect(held(page)).toBeHidden();

    await lift('[data-seat="1"]', '7,7');
    await touch('touchStart', ['7,7', '1,9']);
    await touch('touchEnd', ['', '1,9']);
    await touch('touchEnd');
    await expectPlaced(page, '7,7');

    const now = Date.now() / 1000;
    await touch('touchStart', ['7,7'], now);
    for (const y of [6, 4, 2]) await touch('touchMove', [`7,${y}`], now + (8 - y) / 100);
    await touch('touchEnd', [], now + 0.07);
    await tree(page, '1,1').tap();
    await expectPlaced(page, '7,2 1,1');

    const later = Date.now() / 1000 + 1;
    for (const seconds of [0, 0.5, 2]) {
      await touch('touchStart', ['3,3'], later + seconds);
      await touch('touchEnd', [], later + seconds);
    }
    await expect(heard(page)).toContainText('The monkey leaves tree 3, 3.');

    await lift('7,2', '9,9');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(held(page)).toBeHidden();
    await touch('touchEnd');
    await expectPlaced(page, '7,2 1,1');
  });
});

test.describe(() => {
  test.use({ reducedMotion: 'no-preference' });

  test('the eagle carries monkeys off until the game is lost, and a press only skips its show', async ({ page }) => {
    await startGame(page, GAME);
    await pressTrees(page, RECTANGLE);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Generate forcefield').dblclick();
    await expect(page.locator('.gm-tally')).toHaveText(['1', '2', '3', '4']);
    await expectCounts(page, 0, 12);
    await page.clock.runFor(1500);
    await expect(page.locator('[data-evidence="lengths"]')).toBeAttached();
    await expect(page.locator('.gm-gist')).not.toBeAttached();
    await page.clock.runFor(2400);
    await expect(page.locator('.gm-prey')).toBeVisible();
    await expect(page.locator('.gm-perch .gm-monkey')).toHaveCount(3);
    await pauseToRead(page);
    await page.clock.resume();
    await pressTrees(page, '9,9');
    await expect(page.locator('.gm-perch .gm-monkey')).toHaveCount(4);
    await expectCounts(page, 0, 11);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    // The whole troop is placed, so nobody is left to take the lost one's tree.
    await build(page, '0,9 1,9 2,9 3,9 4,9 5,9 6,9');
    await expect(card(page)).toContainText('you have 10 on the trees');
    await pressPrimary(page);
    await expectCounts(page, 0, 10);
    for (const place of ['2,2', '7,2', '7,5']) await build(page, place);
    await expect(card(page)).toContainText('7 cannot make an octagon');
    await pressPrimary(page);
    await atStep(page, 'ending');
    await expect(page.locator('.hero .gm-monkey')).toHaveCount(5);
  });
});
