import { setTimeout as wait } from 'node:timers/promises';
import { type Browser, type Page, test } from '@playwright/test';
import { startGame } from '../e2e/support/arcade.ts';
import { Hand, type Pressed } from './hand.ts';
import { ONE_BUTTON, percentile, report, samples, slowCpu } from './measure.ts';
import { type Play, plays } from './plays.ts';

const TURNS = samples(2);
const PLAIN_PRESSES = 6;
/** A frame is due every 16.7 ms, so one that takes this long has missed its turn. */
const LATE_MS = 25;

/** Plays in a new page with the CPU slowed, and closes it so that it slows no other. */
async function pressesOf(
  browser: Browser,
  open: (page: Page) => Promise<void>,
  play: Play['play'],
): Promise<Pressed[]> {
  const page = await browser.newPage();
  await open(page);
  await slowCpu(page);
  await wait(300);
  const hand = new Hand(page);
  await play(page, hand);
  await page.close();
  return hand.presses;
}

async function pressOneButton(page: Page, hand: Hand): Promise<void> {
  for (let count = 0; count < PLAIN_PRESSES; count++) await hand.press(page.locator('button'), 'button');
}

const median = (presses: Pressed[]): number =>
  percentile(
    presses.map(({ ms }) => ms),
    50,
  );

for (const [game, { setup, play }] of Object.entries(plays)) {
  test(`presses and shows in ${game}`, async ({ browser }) => {
    const [plain, ours]: Pressed[][] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      plain.push(...(await pressesOf(browser, (page) => page.setContent(ONE_BUTTON), pressOneButton)));
      ours.push(...(await pressesOf(browser, (page) => startGame(page, game, setup), play)));
    }
    const moves = ours.filter(({ frames }) => frames);
    const frames = moves.flatMap((move) => move.frames ?? []);
    const late = frames.filter((gap) => gap > LATE_MS);
    const times = `${Math.round(median(ours))} ms against ${Math.round(median(plain))}`;
    report(`${game}, a press to its result in ${times}`, median(ours) / median(plain), '× the one-button page', {
      most: 4,
    });
    report(`${game}, a press that plays a move`, median(moves), 'ms');
    report(`${game}, late frames of ${frames.length}`, (100 * late.length) / frames.length, '%', { most: 5 });
  });
}
