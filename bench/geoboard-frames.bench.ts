import type { Page } from '@playwright/test';
import { startGame, test } from '../e2e/support/arcade.ts';
import { expectCounts, expectPlaced, middleOf, tree } from '../e2e/support/geoboard-monkeys.ts';
import { frameTimes, percentile, pressTimes, report, slowCpu } from './measure.ts';

/** Longer than either of the eagle's flights. */
const SHOW_MS = 4200;
const FRAME_MS = 16;

/** Finds places ahead of time, because finding an element runs script in the page that is being measured. */
async function clicker(page: Page, trees: string): Promise<() => Promise<void>> {
  const spots = await Promise.all(trees.split(' ').map((place) => middleOf(tree(page, place))));
  return async () => {
    for (const { x, y } of spots) {
      await page.mouse.click(x, y);
      await page.waitForTimeout(400);
    }
  };
}

test.beforeEach(async ({ page }) => {
  await startGame(page, 'geoboard-monkeys');
  await slowCpu(page);
  await page.waitForTimeout(1000);
});

test('dragging a monkey, with the CPU slowed four times', async ({ page }) => {
  const [seat, middle, edge] = await Promise.all(
    [page.locator('[data-seat="4"]'), tree(page, '5,5'), tree(page, '9,5')].map(middleOf),
  );
  await page.mouse.move(seat.x, seat.y);
  await page.mouse.down();
  const frames = await frameTimes(page, async () => {
    for (let step = 0; step <= 240; step++) {
      const [angle, radius] = [(step / 40) * Math.PI, edge.x - middle.x];
      const moved = page.mouse.move(middle.x + Math.cos(angle) * radius, middle.y + Math.sin(angle) * radius);
      await Promise.all([moved, new Promise((done) => setTimeout(done, FRAME_MS))]);
    }
  });
  await page.mouse.up();
  await expectPlaced(page, '9,5');
  report('frame while dragging, 95th percentile', percentile(frames, 95), 'ms', { most: 17 });
});

test('placing monkeys and the eagle’s flights, with the CPU slowed four times', async ({ page }) => {
  const generate = await middleOf(page.locator('.gm-actions .primary'));
  const attempts = [await clicker(page, '1,1 9,1 9,7 1,7'), await clicker(page, '9,1 9,7 7,1 7,7')];
  const flights: number[][] = [];
  const presses = await pressTimes(page, async () => {
    for (const place of attempts) {
      await place();
      await page.mouse.click(generate.x, generate.y);
      flights.push(await frameTimes(page, () => page.waitForTimeout(SHOW_MS)));
      await page.locator('.gm-clearing:not([data-scene])').waitFor();
    }
  });
  await expectCounts(page, 100, 11);
  report('frame while the eagle swoops, 95th percentile', percentile(flights[0], 95), 'ms', { most: 17 });
  report('frame while the eagle glides, 95th percentile', percentile(flights[1], 95), 'ms', { most: 17 });
  report('press to paint, median', percentile(presses, 50), 'ms');
  report('press to paint, slowest', percentile(presses, 100), 'ms', { most: 50 });
});
