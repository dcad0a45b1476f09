import type { Page } from '@playwright/test';
import { expect, startGame, test } from '../e2e/support/arcade.ts';
import { frameTimes, percentile, pressTimes, report, slowCpu } from './measure.ts';

const TURNS = 6;
/** Longer than a turn's show. */
const SHOW_MS = 2400;

/** Presses by position, because finding an element runs script in the page that is being measured. */
async function presser(page: Page, selector: string): Promise<(index: number) => Promise<void>> {
  await page.locator(selector).first().waitFor();
  const centers = await page.locator(selector).evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );
  return (index) => page.mouse.click(...(centers[index] as [number, number]));
}

const roles = [
  { game: 'grinch-heist', seed: 's0', reached: `Turn ${TURNS + 1} of 10` },
  { game: 'whoville-guard', seed: 's1', reached: /Round [4-7] of 10/ },
];

for (const { game, seed, reached } of roles) {
  test(`${game} on Hard, with the CPU slowed four times`, async ({ page }) => {
    await startGame(page, game, { seed, difficulty: 'hard' });
    const pressHouse = await presser(page, '.who-lot');
    const pressMove = await presser(page, '.who-move');
    await slowCpu(page);
    await page.waitForTimeout(1000);
    let frames: number[] = [];
    const presses = await pressTimes(page, async () => {
      frames = await frameTimes(page, async () => {
        for (let turn = 0; turn < TURNS; turn++) {
          await pressHouse(turn);
          await page.waitForTimeout(500);
          await pressMove(0);
          await page.waitForTimeout(SHOW_MS);
        }
      });
    });
    await expect(page.locator('.status')).toContainText(reached);
    report('press to paint, median', percentile(presses, 50), 'ms');
    report('press to paint, slowest', percentile(presses, 100), 'ms', { most: 50 });
    report('frame, 95th percentile', percentile(frames, 95), 'ms', { most: 17 });
  });
}
