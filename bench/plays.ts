import { setTimeout as wait } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, startGame } from '../e2e/support/arcade.ts';
import { expectCounts, tree } from '../e2e/support/geoboard-monkeys.ts';
import { Session } from '../src/engine/session.ts';
import { numberCruncher } from '../src/games/number-cruncher/rules/game.ts';
import { middleOf } from '../src/games/number-cruncher/rules/halving.ts';

export type Spot = [x: number, y: number];

/** A stretch of play: each place to press with the milliseconds to wait after it, and a check that it all happened. */
export interface Play {
  presses: [Spot, number][];
  check(): Promise<void>;
}

/** Places are found ahead of time, because finding an element runs script in the page that is being measured. */
export async function spotsOf(elements: Locator): Promise<Spot[]> {
  await elements.first().waitFor();
  return elements.evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );
}

/** As a hand does it: the pointer arrives, and the button goes down and comes up. */
export async function press(page: Page, spot: Spot): Promise<void> {
  await page.mouse.move(...spot);
  await wait(100);
  await page.mouse.down();
  await wait(80);
  await page.mouse.up();
}

/** Gives a finger's `press`. Playwright's own tap is timed from before a frame that it waits for, which no finger does. */
export async function fingerOn(page: Page): Promise<typeof press> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
  return async (_, [x, y]) => {
    for (const [pause, type] of [
      [100, 'mousePressed'],
      [80, 'mouseReleased'],
    ] as const) {
      await wait(pause);
      // A mouse event that has become a touch is never answered.
      devtools.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 }).catch(() => {});
    }
  };
}

/** A little longer than either of the eagle's flights. */
export const FLIGHT_MS = 5400;
/** A little longer than a turn's show in Whoville. */
const TURN_MS = 2400;
const TURNS = 6;

/** A rectangle, which costs a monkey, and then its mending into a square. */
async function geoboard(page: Page): Promise<Play> {
  await startGame(page, 'geoboard-monkeys');
  const [generate] = await spotsOf(page.locator('.gm-actions .primary'));
  const presses: Play['presses'] = [];
  for (const trees of ['1,1 9,1 9,7 1,7', '9,1 9,7 7,1 7,7']) {
    for (const place of trees.split(' ')) presses.push([(await spotsOf(tree(page, place)))[0], 400]);
    presses.push([generate, FLIGHT_MS]);
  }
  return { presses, check: () => expectCounts(page, 100, 11) };
}

/** Halves the first of Difficult's seven tracks, on the keypad. */
async function cruncher(page: Page): Promise<Play> {
  const setup = { seed: 'bench', difficulty: 'hard' };
  await startGame(page, 'number-cruncher', setup);
  const digits = await spotsOf(page.locator('.nc-digit'));
  const [guess] = await spotsOf(page.locator('.nc-keypad .primary'));
  const session = new Session(numberCruncher, setup.seed, { difficulty: setup.difficulty });
  const presses: Play['presses'] = [];
  while (session.view.track === 1) {
    const value = middleOf(session.view);
    for (const digit of String(value)) presses.push([digits['1234567890'.indexOf(digit)], 250]);
    presses.push([guess, 1000]);
    session.play({ type: 'guess', value });
  }
  return { presses, check: () => expect(page.locator('#nc-turn')).toContainText('Track 2') };
}

function whoville(game: string, seed: string, reached: RegExp): (page: Page) => Promise<Play> {
  return async (page) => {
    await startGame(page, game, { seed, difficulty: 'hard' });
    const houses = await spotsOf(page.locator('.who-lot'));
    // The heist deals its first card once a house is picked.
    await page.locator('.who-lot').last().click();
    const [[x, y]] = await spotsOf(page.locator('.who-move'));
    // The first card narrows when power-ups are dealt beside it, but its left edge stays.
    const move: Spot = [x - ((await page.locator('.who-move').first().boundingBox())?.width ?? 0) / 2 + 30, y];
    return {
      presses: houses.slice(0, TURNS).flatMap((house): Play['presses'] => [
        [house, 500],
        [move, TURN_MS],
      ]),
      check: () => expect(page.locator('.status')).toContainText(reached),
    };
  };
}

const SKY: Spot = [683, 70];

/** The same play by someone who skips every show, each at another moment. */
export function hurried({ presses, check }: Play): Play {
  return {
    presses: presses.flatMap(([spot, pause], index): Play['presses'] =>
      pause < TURN_MS
        ? [[spot, pause]]
        : [
            [spot, 400 + index * 90],
            [SKY, 1000],
          ],
    ),
    check,
  };
}

/** Each starts its game, on its busiest screen. */
export const plays: Record<string, (page: Page) => Promise<Play>> = {
  'geoboard-monkeys': geoboard,
  'number-cruncher': cruncher,
  'grinch-heist': whoville('grinch-heist', 's0', /Turn 7 of 10/),
  'whoville-guard': whoville('whoville-guard', 's1', /Round [4-7] of 10/),
};
