import { type Browser, expect, test } from '@playwright/test';
import { ana, openWith, playedRecord } from '../e2e/support/saves.ts';
import { gamesWith } from '../src/games/index.ts';
import { newRecord, type RunRecord } from '../src/play/record.ts';
import { frameTimes, mediansInTurns, percentile, report, samples, slowCpu } from './measure.ts';
import { history, setGames } from './sets.ts';

const RUNS_OF_EACH = samples(100, 5);
const OPENINGS = samples(11, 3);
const games = gamesWith('home');

test(`the progress page stays alive while it replays ${RUNS_OF_EACH} runs of each game`, async ({ page }) => {
  const runs = games.flatMap((game) =>
    Array.from({ length: RUNS_OF_EACH }, (_, day) => playedRecord(game, { seed: `day ${day}`, day, moves: 40 })),
  );
  await openWith(page, '#/', { players: [ana], runs });
  await slowCpu(page);
  const started = Date.now();
  const frames = await frameTimes(page, async () => {
    await page.getByRole('link', { name: 'My progress' }).click();
    await expect(page.locator('.skill-chart')).toHaveCount(games.length, { timeout: 120_000 });
  });
  report('until every chart is drawn', Date.now() - started, 'ms');
  report('frame meanwhile, 95th percentile', percentile(frames, 95), 'ms');
  report('longest frame', percentile(frames, 100), 'ms');
});

/** Opens a route on a device for each list of runs. It gives the milliseconds of the first openings, and of later ones. */
async function openings(browser: Browser, route: string, ready: string, ...devices: RunRecord[][]) {
  const jobs: (() => Promise<number>)[] = [];
  for (const runs of devices) {
    const page = await browser.newPage();
    await openWith(page, 'font-license.txt', { players: [ana], runs });
    jobs.push(async () => {
      await page.goto(`./#/${route}`, { waitUntil: 'commit' });
      const shown = await page.waitForFunction((ready) => document.querySelector(ready) && performance.now(), ready);
      const time = Number(await shown.jsonValue());
      await page.goto('./font-license.txt');
      return time;
    });
  }
  return { first: await mediansInTurns(1, jobs), later: await mediansInTurns(OPENINGS, jobs) };
}

test('the home page opens as fast with 2,000 runs as with none', async ({ browser }) => {
  const run = playedRecord('number-cruncher');
  const runs = Array.from({ length: 2000 }, (_, score) => ({ ...run, id: `run ${score}`, score }));
  const [none, many] = (await openings(browser, '', '.home .primary', [], runs)).later;
  report(`the home page with 2,000 runs, against ${Math.round(none)} ms with none`, many / none, '×', { most: 1.2 });
});

for (const game of setGames) {
  test(`the map of ${game.id} opens as fast with 1,000 sets as with ten`, async ({ browser }) => {
    const runs = history(1000, [game]).map((set, at) => newRecord({ player: ana.id, chosenSeed: false }, set, at));
    const { first, later } = await openings(browser, game.id, '.trail .primary', runs.slice(0, 10), runs);
    const [ten, thousand] = later;
    report(`${game.id}, the map with 1,000 sets, against ${Math.round(ten)} ms with ten`, thousand / ten, '×', {
      most: 1.2,
    });
    report(`${game.id}, its first opening, as after a restore`, first[1], 'ms');
  });
}
