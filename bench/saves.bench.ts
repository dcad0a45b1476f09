import { expect, test } from '@playwright/test';
import { ana, openWith, playedRecord } from '../e2e/support/saves.ts';
import { gameIds } from '../src/games/index.ts';
import { frameTimes, percentile, report, slowCpu } from './measure.ts';

const RUNS_OF_EACH = 100;

test('the progress page stays alive while it replays 400 runs', async ({ page }) => {
  const runs = gameIds.flatMap((game) =>
    Array.from({ length: RUNS_OF_EACH }, (_, day) => playedRecord(game, { seed: `day ${day}`, day, moves: 40 })),
  );
  await openWith(page, '#/', { players: [ana], runs });
  await slowCpu(page);
  const started = Date.now();
  const frames = await frameTimes(page, async () => {
    await page.getByRole('link', { name: 'My progress' }).click();
    await expect(page.locator('.skill-chart')).toHaveCount(gameIds.length, { timeout: 120_000 });
  });
  report('until every chart is drawn', Date.now() - started, 'ms');
  report('frame meanwhile, 95th percentile', percentile(frames, 95), 'ms');
  report('longest frame', percentile(frames, 100), 'ms');
});

test('the home page opens as fast with 2,000 runs as with none', async ({ browser, baseURL }) => {
  const run = playedRecord('number-cruncher');
  async function timeToOpen(count: number): Promise<number> {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    const runs = Array.from({ length: count }, (_, score) => ({ ...run, id: `run ${score}`, score }));
    await openWith(page, '#/', { players: [ana], runs });
    await slowCpu(page);
    const times: number[] = [];
    for (let opening = 0; opening < 9; opening++) {
      await page.reload({ waitUntil: 'commit' });
      const ready = await page.waitForFunction(() => document.querySelector('.home .primary') && performance.now());
      times.push(Number(await ready.jsonValue()));
    }
    await page.close();
    return percentile(times, 50);
  }
  const [none, many] = [await timeToOpen(0), await timeToOpen(2000)];
  report('with no runs', none, 'ms');
  report('with 2,000 runs', many / none, 'times that', { most: 1.2 });
});
