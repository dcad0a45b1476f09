import type { Locator, Page } from '@playwright/test';
import { atStep, drawn, expect, expectAccessible } from './arcade.ts';

/** Where each move's button is among the heist's five, in any language. */
const HEIST_MOVES = ['sneak', 'grab', 'hide', 'suit', 'sack'] as const;

export function house(page: Page, number: number): Locator {
  return page.locator('.who-lot').nth(number - 1);
}

export function heistMove(page: Page, move: (typeof HEIST_MOVES)[number]): Locator {
  return page.locator('.who-move').nth(HEIST_MOVES.indexOf(move));
}

export function news(page: Page): Locator {
  return page.locator('.who-news');
}

export async function isOver(page: Page): Promise<boolean> {
  const shown = page.locator('.who-play, [data-step="ending"]');
  return (await shown.getAttribute('data-step')) === 'ending';
}

/** Changes with every move that is played. */
function standing(page: Page): Promise<string> {
  return page.evaluate(() => {
    const parts = document.querySelectorAll('.status, .who-news, .who-play[data-scene]');
    return [...parts].map((part) => part.textContent).join();
  });
}

/** Plays a move, and skips its show. A button ignores a quick second press, so it may be pressed again. */
export async function playMove(page: Page, press: () => Promise<void>) {
  await news(page).waitFor();
  await drawn(page);
  const before = await standing(page);
  await expect(async () => {
    await press();
    await drawn(page);
    expect(await standing(page)).not.toBe(before);
  }).toPass({ intervals: [120], timeout: 30_000 });
  if ((await page.locator('.who-play[data-scene]').count()) === 0) return;
  await page.keyboard.press('Escape');
  await drawn(page);
}

/** For each house, the noise or the footprints on its sign, or undefined if it is out of play. */
async function signs(page: Page): Promise<(number | undefined)[]> {
  await house(page, 1).waitFor();
  const texts = await page
    .locator('.who-sign')
    .evaluateAll((all) => all.map((sign) => sign.querySelector('b:not(.who-number)')?.textContent ?? ''));
  return texts.map((text) =>
    text ? text.split('+').reduce((sum, part) => sum + Number.parseInt(part, 10), 0) : undefined,
  );
}

/** The number of the first house with the least or the greatest value. */
export function houseWith(extreme: typeof Math.min, values: readonly (number | undefined)[]): number {
  return values.indexOf(extreme(...values.filter((value) => value !== undefined))) + 1;
}

export async function hide(page: Page) {
  await playMove(page, () => heistMove(page, 'hide').click());
}

export async function steal(page: Page, move: 'sneak' | 'grab' | 'suit', number: number) {
  await house(page, number).click();
  await playMove(page, () => heistMove(page, move).click());
}

/** One legal move of the heist. */
export async function sneakIntoQuietest(page: Page) {
  await steal(page, 'sneak', houseWith(Math.min, await signs(page)));
}

/** One legal move of the watch: takes a reward, or blocks the house with the most (or fewest) footprints. */
export async function keepWatch(page: Page, extreme = Math.max) {
  if ((await page.locator('.who-moves').getAttribute('data-phase')) === 'block') {
    await house(page, houseWith(extreme, await signs(page))).click();
  }
  await playMove(page, () => page.locator('.who-move.primary').click());
}

/** Plays either role to its ending. Without `move`, it plays sensibly from what the page shows. */
export async function playToEnd(page: Page, move?: (page: Page) => Promise<void>) {
  const sensible = page.url().includes('grinch-heist') ? sneakIntoQuietest : keepWatch;
  while (!(await isOver(page))) await (move ?? sensible)(page);
  await atStep(page, 'ending');
}

/** Tabs until this control has the focus. */
export async function tabTo(page: Page, control: Locator) {
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, 'presses of Tab').toBeLessThan(40);
    const isBehind = await control.evaluate(
      (element) => element.compareDocumentPosition(document.activeElement as Node) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await page.keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
  }
}

/** Every control is whole on the screen and at least 24 px each way, and no words are cut off. */
async function expectToFit(page: Page) {
  await news(page).waitFor();
  await drawn(page);
  const misfits = await page.locator('.who-play button, .who-news, .who-stops, .who-stolen').evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const stage = element.closest('.stage')?.getBoundingClientRect().top ?? 0;
        const isOff = left < -1 || top < stage - 1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        const isSmall = element.matches('button') && Math.min(width, height) < 24;
        const isCut =
          element.matches('.who-news, .who-move') &&
          (element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2);
        return isOff || isSmall || isCut;
      })
      .map((element) => element.textContent),
  );
  expect(misfits, JSON.stringify(page.viewportSize())).toEqual([]);
}

const SCREENS = [
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  // 1366 × 650 at 200% zoom.
  { width: 683, height: 325 },
  { width: 320, height: 568 },
];

/** Leaves the page at the smallest size, in forced colors. */
export async function expectToFitEveryScreen(page: Page) {
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    await expectToFit(page);
    if (size.width < 700) await expectAccessible(page);
  }
  await page.emulateMedia({ forcedColors: 'active' });
  await expectAccessible(page);
}
