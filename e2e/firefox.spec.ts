import puppeteer from 'puppeteer-core';
import { onPath } from './support/browser.ts';
import { test } from './support/classroom.ts';
import { smokeTest } from './support/smoke.ts';

const executablePath = onPath('firefox-esr', 'firefox');
test.skip(!executablePath && !process.env.CI, 'Firefox is not installed');

test('every game takes a move, and the teacher’s pages open, in Firefox', async ({ school }) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 650 });
    const driver = {
      goto: (url) => page.goto(url),
      evaluate: (script, ...words) => page.evaluate(script, ...words),
      click: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
    };
    await smokeTest(driver, school);
  } finally {
    await browser.close();
  }
});
