import { setTimeout as wait } from 'node:timers/promises';
import { type Browser, type Page, test } from '@playwright/test';
import { startGame } from '../e2e/support/arcade.ts';
import { expectPlaced, tree } from '../e2e/support/geoboard-monkeys.ts';
import { frameTimes, percentile, pressTimes, report, slowCpu } from './measure.ts';
import { FLIGHT_MS, type Play, plays, press, spotsOf } from './plays.ts';

const PLAYS = +(process.env.P ?? 3);
const FRAME_MS = 16;

type Start = (page: Page) => Promise<Play>;

/** Plays afresh several times, and gives what `measure` found in each play. */
async function eachPlay<Found>(browser: Browser, start: Start, measure: (page: Page, play: Play) => Promise<Found>) {
  const found: Found[] = [];
  while (found.length < PLAYS) {
    const page = await browser.newPage();
    const play = await start(page);
    await slowCpu(page);
    await wait(1000);
    found.push(await measure(page, play));
    await play.check();
    await page.close();
  }
  return found;
}

async function pressAll(page: Page, { presses }: Play): Promise<void> {
  for (const [spot, pause] of presses) {
    await press(page, spot);
    await wait(pause);
  }
}

const timePresses = (page: Page, play: Play) => pressTimes(page, () => pressAll(page, play));
const timeFrames = (page: Page, play: Play) => frameTimes(page, () => pressAll(page, play));

async function timeFlights(page: Page, { presses }: Play): Promise<number[]> {
  const frames: number[] = [];
  for (const [spot, pause] of presses) {
    await press(page, spot);
    if (pause === FLIGHT_MS) frames.push(...(await frameTimes(page, () => wait(pause))));
    else await wait(pause);
  }
  return frames;
}

/** The median, over the plays, of each play's own percentile. */
function median(plays: number[][], percent: number): number {
  console.log(
    plays
      .map((p) =>
        p.length > 99 ? ((100 * p.filter((f) => f > 17).length) / p.length).toFixed(1) : p.map(Math.round).join(' '),
      )
      .join(' | '),
  );
  return percentile(
    plays.map((times) => percentile(times, percent)),
    50,
  );
}

/** A page with one button and one thing in motion shows what the machine alone adds to a press. */
async function oneButton(page: Page): Promise<Play> {
  await page.setContent(`<style>@keyframes a { to { rotate: 1turn } } p { width: 1em; animation: a 1s infinite }</style>
    <button onclick="this.textContent++">0</button><p>*</p>`);
  const [button] = await spotsOf(page.locator('button'));
  return { presses: Array(12).fill([button, 400]), check: () => page.getByText('12').waitFor() };
}

test('presses on a one-button page, with the CPU slowed four times', async ({ browser }) => {
  const paints = (await eachPlay(browser, oneButton, timePresses)).map(({ paint }) => paint);
  report('press to paint, slowest', median(paints, 100), 'ms');
});

for (const [game, start] of Object.entries(plays)) {
  test(`presses in ${game}, with the CPU slowed four times`, async ({ browser }) => {
    const found = await eachPlay(browser, start, timePresses);
    const paints = found.map(({ paint }) => paint);
    report('press to paint, median', median(paints, 50), 'ms');
    // Under 20 presses a play, as in all but NumberCruncher, this is the slowest.
    report('press to paint, 95th percentile', median(paints, 95), 'ms', { most: 50 });
    report(
      'press to its result, median',
      median(
        found.map(({ result }) => result),
        50,
      ),
      'ms',
    );
  });

  test(`frames in ${game}, with the CPU slowed four times`, async ({ browser }) => {
    const frames = await eachPlay(browser, start, game === 'geoboard-monkeys' ? timeFlights : timeFrames);
    report('frame, 95th percentile', median(frames, 95), 'ms', { most: 17 });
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
