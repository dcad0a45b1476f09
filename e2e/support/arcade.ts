import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

const require = createRequire(import.meta.url);
const AXE = require.resolve('axe-core/axe.min.js');

/** Playwright's `test`, which also fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error.stack ?? error)));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

interface Setup {
  seed?: string;
  difficulty?: string;
  [option: string]: unknown;
  initials?: string;
  /** The arcade's address, if not the tests' own server. */
  site?: string;
  /** Runs on the menu, to pick other options. A link with a difficulty has no menu. */
  choose?: () => Promise<void>;
}

/** Goes from a game's route to its first move, with Enter and initials alone. */
export async function startGame(
  page: Page,
  game: string,
  { initials = 'AB', site = './', choose, ...link }: Setup = {},
) {
  const query = new URLSearchParams(link as Record<string, string>).toString();
  // A page that only changes its route remembers the last press.
  if (page.url() !== 'about:blank') await pauseToRead(page);
  await page.goto(`${site}#/${game}${query && `?${query}`}`);
  const step = await page.locator('.cover').getAttribute('data-step');
  const isKnown = (await page.locator('.player-chip').count()) > 0 && link.seed === undefined;
  // A known player starts at the menu, unless the link may be a friend's.
  if (step === 'difficulty') await page.locator('.not-me').click();
  else await page.keyboard.press('Enter');
  if (step === 'difficulty' || !isKnown) {
    await atStep(page, 'initials');
    await page.locator('.initials-field input').fill(initials);
    await page.keyboard.press('Enter');
  }
  if (!link.difficulty) {
    await atStep(page, 'difficulty');
    await choose?.();
    await page.keyboard.press('Enter');
  }
  await atStep(page, 'play');
  await saved(page);
}

/** Makes the seeds that a page picks, as the teacher's does for each task, the same on every run. */
export async function pinSeeds(page: Page) {
  await page.addInitScript(() => {
    let drawn = 0;
    crypto.getRandomValues = (bytes) => bytes.map(() => Math.sin(++drawn) * 1e6);
  });
}

export async function atStep(page: Page, step: 'story' | 'initials' | 'difficulty' | 'resume' | 'play' | 'ending') {
  await expect(page.locator(`[data-step="${step}"]`)).toBeVisible();
}

/** Waits for the next frame. */
export async function drawn(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** A quick second Enter, into a dialog or out of one, is taken for half of a double press. */
export async function pauseToRead(page: Page) {
  await page.waitForTimeout(400);
}

/** Waits until every move so far is in storage. */
export async function saved(page: Page) {
  await expect(page.locator('html')).not.toHaveAttribute('data-saving');
}

/** No axe finding at WCAG 2.2 AA or in its best practices, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  await drawn(page);
  // A fade that is half done would be measured as poor contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(readFileSync(AXE, 'utf8'));
  const findings = await page.evaluate(async () => {
    // axe reads the page's own colours, which forced colours have replaced with the user's.
    const ownColours = !matchMedia('(forced-colors: active)').matches;
    const { violations } = await globalThis.axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true }, 'color-contrast': { enabled: ownColours } },
    });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
  });
  expect(findings).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
