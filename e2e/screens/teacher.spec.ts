import type { Page } from '@playwright/test';
import { STAFF_KEY, test } from '../support/classroom.ts';
import { sampleClass } from '../support/sample-class.ts';
import { testScreens } from '../support/screens.ts';

let links: { teacher: string; staff: string };

test.beforeAll(async ({ school }) => {
  const made = await sampleClass(school, 6);
  await school.ask(made.key, 'POST', 'class/pupils', { pupils: [{ name: 'Ben', schoolId: '00417' }] });
  await school.ask(made.key, 'PATCH', 'class', { open: true, paused: true });
  links = { teacher: made.link, staff: `${school.url}#/teach?staff=${STAFF_KEY}` };
});

/** One of her tabs, or a dialog that opens from it. */
const tab = (name: string, ready: string, opener?: string) => async (page: Page) => {
  if (page.url() === 'about:blank') await page.goto(links.teacher);
  await page.keyboard.press('Escape');
  await page.locator(`nav [href$="/${name}"]`).click();
  if (opener) await page.locator(opener).first().click();
  await page.locator(ready).first().waitFor();
};

testScreens(
  'the teacher’s pages',
  {
    lesson: { open: tab('lesson', '.teach-tile'), forcedColors: true },
    attempt: tab('lesson', 'dialog .teach-board', '.teach-tile'),
    assign: tab('lesson', 'dialog .teach-check', '.teach-task > .button'),
    code: tab('lesson', '.teach-class-code', '.teach-check + .button'),
    pupils: tab('pupils', '.teach-who'),
    rename: tab('pupils', 'dialog .teach-tip', 'tr:has-text("Ben") .button'),
    cards: tab('cards', '.teach-card'),
    report: { open: tab('report', '.teach-mistakes li'), forcedColors: true },
    settings: tab('settings', '.danger'),
    async start(page) {
      await page.goto(links.staff);
      await page.locator('.teach .primary').waitFor();
    },
  },
  test,
);
