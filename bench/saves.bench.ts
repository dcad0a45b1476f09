import { expect, type Page, test } from '@playwright/test';
import { ana, openWith, playedRecord } from '../e2e/support/saves.ts';
import { gameIds } from '../src/games/index.ts';
import { frameTimes, percentile, report, slowCpu } from './measure.ts';

const RUNS_OF_EACH = 100;

test(`the progress page stays alive while it replays ${RUNS_OF_EACH} runs of each game`, async ({ page }) => {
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
  const pages: Page[] = [];
  for (const count of [0, 2000]) {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    const runs = Array.from({ length: count }, (_, score) => ({ ...run, id: `run ${score}`, score }));
    await openWith(page, 'font-license.txt', { players: [ana], runs });
    pages.push(page);
  }
  const times: number[][] = [[], []];
  // In turns, so that a slow spell of the machine falls on both alike.
  for (let opening = 0; opening < 11; opening++) {
    for (const [index, page] of pages.entries()) {
      await page.goto('./#/', { waitUntil: 'commit' });
      const ready = await page.waitForFunction(() => document.querySelector('.home .primary') && performance.now());
      times[index].push(Number(await ready.jsonValue()));
      await page.goto('./font-license.txt');
    }
  }
  const [none, many] = times.map((each) => percentile(each, 50));
  report('with no runs', none, 'ms');
  report('with 2,000 runs', many / none, 'times that', { most: 1.2 });
});
