import { setTimeout as wait } from 'node:timers/promises';
import { type Browser, type Page, test } from '@playwright/test';
import { startGame } from '../e2e/support/arcade.ts';
import { expectPlaced, tree } from '../e2e/support/geoboard-monkeys.ts';
import { frameTimes, percentile, pressTimes, report, slowCpu } from './measure.ts';
import { FLIGHT_MS, type Play, plays, press, spotsOf } from './plays.ts';

const PLAYS = +(process.env.P ?? 3);
const FRAME_MS = 16;

async function measure(page: Page, { presses, check }: Play) {
  await slowCpu(page);
  await wait(1000);
  const frames: number[] = [];
  const flights: number[] = [];
  const { paint, result } = await pressTimes(page, async () => {
    const times = await frameTimes(page, async () => {
      for (const [spot, pause] of presses) {
        await press(page, spot);
        if (pause === FLIGHT_MS) flights.push(...(await frameTimes(page, () => wait(pause))));
        else await wait(pause);
      }
    });
    frames.push(...times);
  });
  await check();
  console.log(
    paint.join(' '),
    ((100 * frames.filter((f) => f > 17).length) / frames.length).toFixed(1),
    ((100 * flights.filter((f) => f > 17).length) / flights.length).toFixed(1),
  );
  return { paint, result, frames: flights.length > 0 ? flights : frames };
}

/** A page with one button and one thing in motion shows what the machine alone adds to a press. */
async function oneButton(page: Page): Promise<Play> {
  await page.setContent(`<style>@keyframes a { to { rotate: 1turn } } p { width: 1em; animation: a 1s infinite }</style>
    <button onclick="this.textContent++">0</button><p>*</p>`);
  const [button] = await spotsOf(page.locator('button'));
  return { presses: Array(12).fill([button, 400]), check: () => page.getByText('12').waitFor() };
}

/** Plays afresh several times, and gives a function for the median of any figure of a play. */
async function medians(browser: Browser, start: (page: Page) => Promise<Play>) {
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  while (results.length < PLAYS) {
    const page = await browser.newPage();
    results.push(await measure(page, await start(page)));
    await page.close();
  }
  return (part: keyof (typeof results)[number], percent: number): number =>
    percentile(
      results.map((result) => percentile(result[part], percent)),
      50,
    );
}

test('a one-button page, with the CPU slowed four times', async ({ browser }) => {
  report('press to paint, 95th percentile', (await medians(browser, oneButton))('paint', 95), 'ms');
});

for (const [game, start] of Object.entries(plays)) {
  test(`playing ${game}, with the CPU slowed four times`, async ({ browser }) => {
    const figure = await medians(browser, start);
    report('press to paint, median', figure('paint', 50), 'ms');
    report('press to paint, 95th percentile', figure('paint', 95), 'ms', { most: 50 });
    report('press to its result, median', figure('result', 50), 'ms');
    report('frame, 95th percentile', figure('frames', 95), 'ms', { most: 17 });
  });
}

test('dragging a monkey, with the CPU slowed four times', async ({ page }) => {
  await startGame(page, 'geoboard-monkeys');
  const [[seat], [[x, y]], [[edge]]] = await Promise.all(
    [page.locator('[data-seat="4"]'), tree(page, '5,5'), tree(page, '9,5')].map(spotsOf),
  );
  await slowCpu(page);
  await wait(1000);
  await page.mouse.move(...seat);
  await page.mouse.down();
  const frames = await frameTimes(page, async () => {
    for (let step = 0; step <= 240; step++) {
      const [angle, radius] = [(step / 40) * Math.PI, edge - x];
      await Promise.all([page.mouse.move(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius), wait(FRAME_MS)]);
    }
  });
  await page.mouse.up();
  await expectPlaced(page, '9,5');
  report('frame while dragging, 95th percentile', percentile(frames, 95), 'ms', { most: 17 });
});
