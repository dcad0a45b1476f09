import type { Locator, Page } from '@playwright/test';
import { drawn, expect } from './arcade.ts';

/** A right answer to each round of the Story forest, in order. Each `x,y` is a tree. */
export const ANSWERS: readonly string[] = [
  '5,4 7,5 6,7 4,6',
  '4,4 7,4 5,6',
  '4,4 7,4 7,5 5,5 5,7 4,7',
  '4,4 6,4 7,6 5,7 3,6',
  '5,4 6,4 7,5 7,6 6,7 5,7 4,6 4,5',
  '5,4 7,5 5,6 3,5',
  '4,4 6,4 7,6 5,6',
  '4,4 6,4 5,7',
  '4,4 5,5 4,6',
  '4,4 7,4 5,6',
  '3,4 7,4 6,6 4,6',
];

export function places(trees: string): [number, number][] {
  return trees.split(' ').map((place) => place.split(',').map(Number) as [number, number]);
}

export function tree(page: Page, place: string): Locator {
  const [x, y] = place.split(',');
  return page.locator(`.gm-grid [data-x="${x}"][data-y="${y}"]`);
}

export function card(page: Page): Locator {
  return page.locator('.gm-card');
}

export function button(page: Page, name: string): Locator {
  return page.locator('main button:not([data-x])', { hasText: name });
}

export async function middleOf(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Clicks each tree, such as `2,3 4,5`. */
export async function pressTrees(page: Page, trees: string): Promise<void> {
  const [first, last] = await Promise.all([middleOf(tree(page, '0,0')), middleOf(tree(page, '10,10'))]);
  const gap = (last.x - first.x) / 10;
  for (const [x, y] of places(trees)) await page.mouse.click(first.x + x * gap, first.y - y * gap);
}

/** The trees that hold a monkey, by their labels, from the top left. */
export function placed(page: Page): Promise<string[]> {
  return page.locator('.gm-grid button').evaluateAll((all) =>
    all.flatMap(
      (each) =>
        each.ariaLabel
          ?.match(/(\d+), (\d+), /)
          ?.slice(1)
          .join() ?? [],
    ),
  );
}

export async function expectPlaced(page: Page, trees: string): Promise<void> {
  await expect.poll(async () => (await placed(page)).sort()).toEqual(trees.split(' ').filter(Boolean).sort());
}

export async function expectCounts(page: Page, bananas: number, monkeys: number): Promise<void> {
  await expect(page.locator('.gm-counter > b')).toHaveText([bananas.toLocaleString('en'), `${monkeys}`]);
}

/** Presses the yellow button, and skips any show that follows. */
export async function pressPrimary(page: Page): Promise<void> {
  await page.locator('.gm-actions .primary').click();
  await drawn(page);
  if ((await page.locator('.gm-clearing[data-scene]').count()) === 0) return;
  await page.keyboard.press('Escape');
  await drawn(page);
}

/** Generates a forcefield from these trees and any monkeys that are there already. */
export async function build(page: Page, trees: string = ANSWERS[0] as string): Promise<void> {
  await pressTrees(page, trees);
  await pressPrimary(page);
}

/** Wins the Story forest's rounds from the first, and stops on the next one's empty board. */
export async function winRounds(page: Page, count: number): Promise<void> {
  for (const answer of ANSWERS.slice(0, count)) {
    await build(page, answer);
    await expect(page.locator('.gm-prize')).toBeVisible();
    await pressPrimary(page);
  }
}
