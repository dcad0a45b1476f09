import type { Page } from '@playwright/test';
import { STAFF_KEY, test } from '../support/classroom.ts';
import { sampleClass } from '../support/sample-class.ts';
import { testScreens } from '../support/screens.ts';
import { playTask } from '../support/teaching.ts';

let links: { teacher: string; staff: string };

test.beforeAll(async ({ school }) => {
  const made = await sampleClass(school, 6);
  await school.ask(made.key, 'POST', 'class/pupils', { pupils: [{ name: 'Ben', schoolId: '00417' }] });
  const set = { game: 'shape-puzzles', seed: 'a', options: { skills: ['spot'], difficulty: 'easy', count: 18 } };
  const groups = [{ ...set, name: 'Owls', pupils: [made.pupil('Ana S.').id] }];
  const assignment = { game: 'geoboard-monkeys', options: { difficulty: 'easy' }, groups };
  await school.ask(made.key, 'PATCH', 'class', { open: true, paused: true, assignment });
  await playTask(school, made.pupil('Ana S.'), 'upright-only');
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
    async group(page) {
      await tab('lesson', 'dialog .teach-list', '.teach-task > .button + .button')(page);
      await page.locator('dialog .teach-list .button').first().click();
      await page.locator('dialog .teach-skill-choices').waitFor();
    },
    code: tab('lesson', '.teach-class-code', '.teach-check + .button'),
    skills: tab('skills', '.teach-habits li'),
    story: tab('skills', '.teach-story', 'a:text-is("Ana S.")'),
    lessons: tab('lessons', '.teach-list li'),
    unit: tab('units', '.teach-plan', '.teach-units a'),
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
