import type { Page } from '@playwright/test';
import { expect, startGame, test } from './support/arcade.ts';
import { button, card, expectCounts, expectPlaced, middleOf, pressTrees, tree } from './support/geoboard-monkeys.ts';

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => startGame(page, 'geoboard-monkeys'));

const held = (page: Page) => page.locator('.gm-held');

/** A tree such as `3,4`, or any element by its selector. */
const spot = (page: Page, where: string) => middleOf(/^\d/.test(where) ? tree(page, where) : page.locator(where));

test.describe('a mouse', () => {
  async function lift(page: Page, from: string, to: string) {
    const [start, end] = [await spot(page, from), await spot(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(start.x + 20, start.y + 20);
    await page.mouse.move(end.x + 9, end.y - 9, { steps: 2 });
    await expect(held(page)).toBeVisible();
  }

  async function drag(page: Page, from: string, to: string) {
    await lift(page, from, to);
    await page.mouse.up();
    await expect(held(page)).toBeHidden();
  }

  test('drags monkeys from the branch and between trees; a bad drop loses nothing', async ({ page }) => {
    await lift(page, '[data-seat="4"]', '3,4');
    await expect(held(page)).toHaveText('3, 4');
    await expect(page.locator('.gm-aim b')).toHaveText(['4', '3']);
    await page.mouse.up();
    await expect(page.locator('[data-seat="4"] .gm-monkey')).toHaveCount(0);
    await drag(page, '[data-seat="0"]', '10,10');
    await drag(page, '3,4', '0,0');
    await drag(page, '0,0', '0,0');
    await expectPlaced(page, '0,0 10,10');

    await drag(page, '0,0', '10,10');
    await expect(card(page)).toHaveText('That tree has a monkey already.');
    await drag(page, '[data-seat="1"]', '.gm-actions .primary');
    await expectPlaced(page, '0,0 10,10');
    await drag(page, '0,0', '.top-bar h1');
    await expectPlaced(page, '10,10');
    await expect(page.locator('.gm-seat .gm-monkey')).toHaveCount(11);

    await button(page, 'Clear').click();
    await expectPlaced(page, '');
    await button(page, 'Undo').dblclick();
    await expectPlaced(page, '0,0 10,10');
  });

  test('places once on a double click, and takes back on a later click', async ({ page }) => {
    await tree(page, '2,2').dblclick();
    await expectPlaced(page, '2,2');
    await pressTrees(page, '2,2');
    await expectPlaced(page, '');
  });

  test('lets go for Generate, Undo, Escape or Clear in the middle of a drag', async ({ page }) => {
    await pressTrees(page, '1,1 5,1 3,4');
    const interruptions = [
      () => button(page, 'Generate forcefield').press('Enter'),
      () => button(page, 'Undo').press('Enter'),
      () => page.keyboard.press('Escape'),
    ];
    for (const interrupt of interruptions) {
      await lift(page, '3,4', '8,8');
      await interrupt();
      await expect(held(page)).toBeHidden();
      await page.mouse.up();
      await expectPlaced(page, '1,1 5,1 3,4');
    }
    await lift(page, '3,4', '8,8');
    await button(page, 'Clear').press('Enter');
    await page.mouse.up();
    await expectPlaced(page, '');
    await expectCounts(page, 0, 12);
  });

  test('is no different from a pen', async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const pen = async (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', where: string) =>
      devtools.send('Input.dispatchMouseEvent', {
        type,
        ...(await spot(page, where)),
        button: 'left',
        pointerType: 'pen',
      });
    await pen('mousePressed', '[data-seat="2"]');
    await pen('mouseMoved', '6,3');
    await pen('mouseReleased', '6,3');
    await expectPlaced(page, '6,3');
  });
});

test.describe('a finger', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  /** Real touch events. A finger's id is its place in the list, and a gap is a finger that is not named. */
  async function touchscreen(page: Page) {
    const devtools = await page.context().newCDPSession(page);
    return async (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...fingers: string[]) => {
      const points = await Promise.all(fingers.map(async (where, id) => where && { id, ...(await spot(page, where)) }));
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.filter((point) => point !== '') });
    };
  }

  test('drags without scrolling, and hides neither the monkey nor its target', async ({ page }) => {
    const touch = await touchscreen(page);
    const before = await spot(page, '0,10');
    await touch('touchStart', '[data-seat="1"]');
    for (const place of ['4,0', '4,4', '4,8']) await touch('touchMove', place);
    await expect(held(page)).toHaveText('4, 8');
    const finger = await spot(page, '4,8');
    const monkey = await held(page).boundingBox();
    expect(monkey.y + monkey.height).toBeLessThan(finger.y - 24);
    expect((await page.locator('.gm-ring').boundingBox()).width).toBeGreaterThan(60);
    await touch('touchMove', '0,10');
    await expect(held(page)).toHaveText('0, 10');
    await expect(held(page)).toBeInViewport({ ratio: 1 });
    await touch('touchMove', '4,8');
    await touch('touchEnd');
    await expectPlaced(page, '4,8');
    expect(await spot(page, '0,10')).toEqual(before);

    for (const place of ['5,5', '6,5', '4,8']) await tree(page, place).tap();
    await expectPlaced(page, '5,5 6,5');
  });

  test('can tap straight after flicking a monkey', async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    async function flick(from: string, to: string) {
      const [start, end, now] = [await spot(page, from), await spot(page, to), Date.now() / 1000];
      for (const step of [0, 1, 2, 3, 4, 5]) {
        const point = { x: start.x + ((end.x - start.x) * step) / 4, y: start.y + ((end.y - start.y) * step) / 4 };
        await devtools.send('Input.dispatchTouchEvent', {
          type: step === 0 ? 'touchStart' : step < 5 ? 'touchMove' : 'touchEnd',
          touchPoints: step < 5 ? [point] : [],
          timestamp: now + step * 0.015,
        });
      }
    }
    await flick('[data-seat="1"]', '4,8');
    await tree(page, '1,1').tap();
    await expectPlaced(page, '4,8 1,1');
    await flick('1,1', '9,9');
    await tree(page, '5,5').tap();
    await expectPlaced(page, '4,8 9,9 5,5');
  });

  test('places once on a double tap, and takes back on a later tap', async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const [finger, start] = [await spot(page, '3,3'), Date.now() / 1000];
    async function tapAt(seconds: number) {
      const timestamp = start + seconds;
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await tapAt(0);
    await expectPlaced(page, '3,3');
    await tapAt(0.5);
    await tapAt(2);
    await expect(page.getByRole('log').locator('p').last()).toContainText('The monkey leaves tree 3, 3.');
    await expectPlaced(page, '');
  });

  test('leaves nothing stuck when it is cancelled, joined by another, or the device turns', async ({ page }) => {
    const touch = await touchscreen(page);
    async function lift(from: string, to: string) {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await expect(held(page)).toBeVisible();
    }
    await tree(page, '2,2').tap();

    await lift('2,2', '7,7');
    await touch('touchCancel');
    await expect(held(page)).toBeHidden();
    await expectPlaced(page, '2,2');

    await lift('2,2', '7,7');
    await touch('touchStart', '7,7', '1,9');
    await touch('touchMove', '7,7', '3,9');
    await touch('touchEnd', '', '3,9');
    await expect(held(page)).toHaveText('7, 7');
    await touch('touchEnd');
    await expectPlaced(page, '7,7');

    await lift('7,7', '3,3');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(held(page)).toBeHidden();
    await touch('touchEnd');
    await expectPlaced(page, '7,7');
    await lift('7,7', '9,1');
    await touch('touchEnd');
    await expectPlaced(page, '9,1');
  });
});
