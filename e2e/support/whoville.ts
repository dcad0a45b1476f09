import type { Locator, Page } from '@playwright/test';
import { drawn, expect, pauseToRead } from './arcade.ts';

export const house = (page: Page, number: number): Locator => page.locator(`#who-house-${number}`);
export const news = (page: Page): Locator => page.locator('.who-news');
/** A move's card, in any language. */
export const card = (page: Page, move: string): Locator => page.locator(`.who-move[data-move="${move}"]`);

export async function isOver(page: Page): Promise<boolean> {
  return (await page.locator('.who-play, [data-step="ending"]').getAttribute('data-step')) === 'ending';
}

/** Presses once, waits for the move to show, and skips the rest of its show. */
export async function playMove(page: Page, press: () => Promise<void>) {
  const shown = () => page.locator('.status, .who-news').allTextContents();
  await news(page).waitFor();
  const before = await shown();
  await press();
  await expect.poll(shown, { intervals: [20] }).not.toEqual(before);
  if ((await page.locator('.who-play[data-scene]').count()) === 0) return;
  await page.keyboard.press('Escape');
  await drawn(page);
}

/** The first house with the least or the most noise or footprints on its sign. */
async function houseWith(page: Page, extreme: typeof Math.min): Promise<number> {
  await house(page, 1).waitFor();
  const texts = await page
    .locator('.who-sign')
    .evaluateAll((all) => all.map((sign) => sign.querySelector('b:not(.who-number)')?.textContent));
  const counts = texts.map((text) => text?.split('+').reduce((sum, part) => sum + Number.parseInt(part, 10), 0));
  return counts.indexOf(extreme(...counts.filter((count) => count !== undefined))) + 1;
}

async function steal(page: Page, move: 'sneak' | 'grab' | 'suit', number: number) {
  await house(page, number).click();
  await playMove(page, () => card(page, move).click());
}

/** One legal move of the heist. */
export async function sneakIntoQuietest(page: Page) {
  await steal(page, 'sneak', await houseWith(page, Math.min));
}

/** One legal move of the watch: takes a reward, or blocks the house with the most footprints. */
export async function keepWatch(page: Page) {
  if ((await page.locator('.who-moves').getAttribute('data-phase')) === 'reward') await pauseToRead(page);
  else await house(page, await houseWith(page, Math.max)).click();
  await playMove(page, () => page.locator('.who-move.primary').click());
}

/** Tabs until this control has the focus. */
export async function tabTo(page: Page, control: Locator) {
  const steps = await control.evaluate((element) => {
    const stops = [...document.querySelectorAll('main :is(button, a[href], [tabindex="0"])')];
    return stops.indexOf(element) - stops.indexOf(document.activeElement as Element);
  });
  for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? 'Shift+Tab' : 'Tab');
  await expect(control).toBeFocused();
}
