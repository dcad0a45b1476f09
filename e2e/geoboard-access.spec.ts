import type { Page } from '@playwright/test';
import { atStep, expect, expectAccessible, startGame, test } from './support/arcade.ts';
import { ANSWERS, build, card, places, tree, winRounds } from './support/geoboard-monkeys.ts';

const GAME = 'geoboard-monkeys';

test.use({ reducedMotion: 'reduce' });

test('is won by the keyboard alone', async ({ page }) => {
  await startGame(page, GAME);
  const press = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const focused = page.locator(':focus-visible');
  for (const answer of ANSWERS) {
    await expect(focused).toHaveAccessibleName('Tree 5, 5');
    let [atX, atY] = [5, 5];
    for (const [x, y] of places(answer)) {
      await press(x > atX ? 'ArrowRight' : 'ArrowLeft', Math.abs(x - atX));
      await press(y > atY ? 'ArrowUp' : 'ArrowDown', Math.abs(y - atY));
      await press('Enter');
      [atX, atY] = [x, y];
    }
    // Past the card, Hint, Undo and Clear.
    await press('Tab', 5);
    await expect(focused).toHaveText('Generate forcefield');
    await press('Enter');
    await expect(focused).toHaveText(/Next shape|See your score/);
    await press('Enter');
  }
  await atStep(page, 'ending');
  await expect(page.locator('#ending-title')).toHaveText('The troop is safe!');
});

test('is won by accessible names and announcements alone', async ({ page }) => {
  await startGame(page, GAME);
  const heard = page.getByRole('log').locator('p').last();
  const press = (name: string | RegExp) => page.getByRole('button', { name }).dispatchEvent('click');
  const pressTree = (x: number, y: number) => page.getByLabel(new RegExp(`^Tree ${x}, ${y}\\b`)).dispatchEvent('click');
  const names = 'square,triangle,hexagon,pentagon,octagon,rhombus,parallelogram,isosceles,right,scalene,trapezoid';

  for (const [x, y] of places('0,0 1,0 0,1')) await pressTree(x, y);
  await expect(heard).toHaveText('A monkey lands on tree 0, 1. 3 monkeys placed.');
  await press('Generate forcefield');
  await expect(heard).toContainText(/A square needs 4 monkeys.*11 monkeys are left/);
  await press('Clear');

  for (let round = 1; round <= 11; round++) {
    const task = await page.getByRole('heading', { name: /^Build/ }).innerText();
    const answer = ANSWERS[names.split(',').indexOf(task.split(/\s/)[2])];
    for (const [x, y] of places(answer)) await pressTree(x, y);
    await press('Generate forcefield');
    await expect(heard).toContainText('You win 100 bananas!');
    await press(/Next shape|See your score/);
    await expect(heard).toContainText(round < 11 ? `Round ${round + 1} of 11. Build` : 'The troop is safe!');
  }
});

/** The trees, the task, the explanation and every button are in the window, and none covers another. */
async function expectAllInSight(page: Page) {
  const faults = await page.locator('.gm-grid, .gm-sign, .gm-card, .gm-actions button').evaluateAll((all) =>
    all.flatMap((each, index) => {
      const box = each.getBoundingClientRect();
      const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const covered = all.slice(index + 1).some((other) => {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
      });
      return outside || covered || box.height < 36 ? [each.className] : [];
    }),
  );
  expect(faults, JSON.stringify(page.viewportSize())).toEqual([]);
}

test.describe('in Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('the longest task and its explanation fit every screen', async ({ page }) => {
    await startGame(page, GAME);
    await winRounds(page, 6);
    await build(page, '1,1 8,2 7,9 2,6');
    await expect(card(page)).toContainText('paralel');
    for (const [width, height] of places('1920,1080 1366,650 1024,768 768,1024 390,844 844,390 683,325 320,568')) {
      await page.setViewportSize({ width, height });
      await expectAllInSight(page);
      await expect(page.locator('.gm-comparison .gm-picture').nth(1)).toBeInViewport({ ratio: 0.99 });
      const scrolls = await card(page).evaluate((each) => each.scrollHeight > each.clientHeight);
      if (width !== 683 && width !== 320) expect(scrolls, `${width} wide`).toBe(false);
      if (width === 683 || width === 320) await expectAccessible(page);
    }
  });
});

for (const [locale, word] of [
  ['en-GB', 'trapezium'],
  ['en-US', 'trapezoid'],
]) {
  test.describe(`on a system set to ${locale}`, () => {
    test.use({ locale });

    test(`the last shape is a ${word}`, async ({ page }) => {
      await startGame(page, GAME);
      await winRounds(page, 10);
      await expect(page.locator('.gm-sign')).toContainText(word);
    });
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('the eagle is in sight, and the focus shows only once a key is pressed', async ({ page }) => {
    await startGame(page, GAME);
    await page.reload();
    await expect(page.locator('.gm-eagle')).toBeInViewport({ ratio: 0.99 });
    await expect(tree(page, '5,5')).toBeFocused();
    await expect(tree(page, '5,5')).toHaveCSS('outline-style', 'none');
    await expect(page.locator('.gm-aim')).toBeHidden();
    await page.keyboard.press('ArrowUp');
    await expect(tree(page, '5,6')).toHaveCSS('outline-style', 'solid');
  });
});

test('has no axe finding while building, after a miss or after a win, and in forced colors', async ({ page }) => {
  await startGame(page, GAME);
  await expectAccessible(page);
  await build(page, '2,2 7,2 7,5 2,5');
  await expectAccessible(page);
  await build(page, '7,2 7,5 5,2 5,5');
  await expectAccessible(page);
  await page.emulateMedia({ forcedColors: 'active' });
  await expectAccessible(page);
  const moving = await page.evaluate(() => document.getAnimations().filter((each) => each.playState === 'running'));
  expect(moving).toEqual([]);
});
