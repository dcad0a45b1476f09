import { setTimeout as wait } from 'node:timers/promises';
import { type Browser, type Page, test } from '@playwright/test';
import { startGame } from '../e2e/support/arcade.ts';
import { expectPlaced, tree } from '../e2e/support/geoboard-monkeys.ts';
import { frameTimes, percentile, pressTimes, report, slowCpu } from './measure.ts';
import { FLIGHT_MS, fingerOn, hurried, type Play, plays, press, spotsOf } from './plays.ts';

const PLAYS = 3;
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

async function pressAll(page: Page, { presses }: Play, hand = press): Promise<void> {
  for (const [spot, pause] of presses) {
    await hand(page, spot);
    await wait(pause);
  }
}

const timePresses = (page: Page, play: Play) => pressTimes(page, () => pressAll(page, play));
const timeTaps = (page: Page, play: Play) => pressTimes(page, async () => pressAll(page, play, await fingerOn(page)));
const timeSkips = (page: Page, play: Play) => timePresses(page, hurried(play));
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

/** Prints each play's own percentile, and holds their median to the target. */
function reportMedian(name: string, plays: number[][], percent: number, target?: { most: number }): void {
  const figures = plays.map((times) => percentile(times, percent));
  report(`${name} (${figures.map(Math.round).join(', ')})`, percentile(figures, 50), 'ms', target);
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
  reportMedian('press to paint, slowest', paints, 100);
});

for (const [game, start] of Object.entries(plays)) {
  test(`presses in ${game}, with the CPU slowed four times`, async ({ browser }) => {
    const found = await eachPlay(browser, start, timePresses);
    const paints = found.map(({ paint }) => paint);
    reportMedian('press to paint, median', paints, 50);
    // Under 20 presses a play, as in all but NumberCruncher, this is the slowest.
    reportMedian('press to paint, 95th percentile', paints, 95, { most: 50 });
    const results = found.map(({ result }) => result);
    reportMedian('press to its result, median', results, 50);
  });

  test(`taps in ${game}, with the CPU slowed four times`, async ({ browser }) => {
    const paints = (await eachPlay(browser, start, timeTaps)).map(({ paint }) => paint);
    reportMedian('tap to paint, 95th percentile', paints, 95, { most: 50 });
  });

  // NumberCruncher has no show between guesses.
  if (game !== 'number-cruncher') {
    test(`skipping every show in ${game}, with the CPU slowed four times`, async ({ browser }) => {
      const paints = (await eachPlay(browser, start, timeSkips)).map(({ paint }) => paint);
      reportMedian('press to paint, 95th percentile', paints, 95, { most: 50 });
    });
  }

  test(`frames in ${game}, with the CPU slowed four times`, async ({ browser }) => {
    const frames = await eachPlay(browser, start, game === 'geoboard-monkeys' ? timeFlights : timeFrames);
    reportMedian('frame, 95th percentile', frames, 95, { most: 17 });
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
