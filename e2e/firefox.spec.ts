import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';

const firefox = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => [join(folder, 'firefox-esr'), join(folder, 'firefox')])
  .find((path) => existsSync(path));

const press = (page, selector) => page.locator(selector).click();

const firstMoves = {
  async 'geoboard-monkeys'(page) {
    for (const tree of ['2, 2', '5, 2', '5, 5', '2, 5']) await press(page, `[aria-label^="Tree ${tree}"]`);
    await press(page, 'button::-p-text(Generate forcefield)');
  },
  'number-cruncher': (page) => page.keyboard.type('5\n'),
  'grinch-heist': (page) => press(page, 'button::-p-text(Hide)'),
  'whoville-guard': (page) => press(page, '.play button.primary'),
};

function savedMoves(game) {
  return new Promise((resolve) => {
    indexedDB.open('recess-arcade').onsuccess = ({ target }) => {
      target.result.transaction('runs').objectStore('runs').getAll().onsuccess = (event) =>
        resolve(event.target.result.find(({ run }) => run.game === game)?.run.moves.length);
    };
  });
}

test('every game takes and saves a move in Firefox', async ({ baseURL }) => {
  test.skip(!firefox && !process.env.CI, 'Firefox is not installed');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefox });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 650 });
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    for (const [game, move] of Object.entries(firstMoves)) {
      await page.goto(`${baseURL}#/${game}?seed=tuesday`);
      for (const step of ['story', 'initials', 'difficulty']) {
        await page.waitForSelector(`[data-step="${step}"] :focus`);
        if (step === 'initials') await page.keyboard.type('FF');
        await page.keyboard.press('Enter');
      }
      await page.waitForSelector('[data-step="play"]');
      await move(page);
      await expect.poll(() => page.evaluate(savedMoves, game), { message: game }).toBe(1);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
