import type { Page } from '@playwright/test';
import type { ClassExport, ClassView } from '../src/classroom/answers.ts';
import { atStep, expect, expectAccessible, saved } from './support/arcade.ts';
import { type School, scanCard, startTask, type TestClass, test } from './support/classroom.ts';
import { playToEnd, typeGuess } from './support/number-cruncher.ts';

const CRUNCHER = { game: 'number-cruncher', options: { difficulty: 'hard' }, seed: 'tuesday' };

async function assignedClass(school: School, names: string[], assignment: object = CRUNCHER) {
  const made = await school.makeClass('4B', names);
  await school.ask(made.key, 'PATCH', 'class', { assignment });
  return made;
}

/** The guesses of each run that the server holds for the first pupil. */
async function guessesOn(school: School, { key }: TestClass) {
  const { pupils } = await school.ask<ClassExport>(key, 'GET', 'class/export');
  return pupils[0]?.runs.map(({ run }) => run.moves.map((move) => (move as { value: number }).value)).sort();
}

/** A child who comes back to the tab hears from the class at once. The whole lesson's test waits for the polls. */
const comeBack = (page: Page) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

async function guess(page: Page, value: number) {
  await typeGuess(page, value);
  await expect(page.getByRole('log')).toContainText(`${value} is too`);
  await saved(page);
}

test('joining with the class code, once it is open, and only once', async ({ school, device }) => {
  const made = await school.makeClass('4B', []);
  const page = await device({ viewport: { width: 320, height: 568 } });
  await page.goto(`${process.env.ARCADE_URL}#/join/CCCC-CCCC-CCCC`);
  await expect(page.getByText('There is no class at this web address.')).toBeVisible();
  await page.goto(`${school.url}#/join`);
  for (const [typed, answer] of [
    ['', 'Type your code first.'],
    ['ñ <b>', 'A code has 12 letters and numbers.'],
    ['CCCC-CCCC-CCCC', 'That code did not work.'],
    [made.code, 'This class is locked.'],
  ] as const) {
    await page.getByLabel('Type your code').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByText(answer)).toBeVisible();
  }
  await expectAccessible(page);

  await school.ask(made.key, 'PATCH', 'class', { open: true });
  await page.keyboard.press('Enter');
  await page.getByLabel('Your initials').fill('j.s');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Join', exact: true }).dblclick();
  await expect(page.getByRole('heading', { name: 'Hi, JS!' })).toBeVisible();
  await page.getByText('My own code').click();
  await expectAccessible(page);

  await Promise.all([page.waitForResponse('**/api/code'), page.goto(`${school.url}#/join/${made.code}`)]);
  await page.getByRole('button', { name: 'Not you?', exact: true }).click();
  await page.getByLabel('Your initials').fill('AB');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Hi, AB!' })).toBeVisible();
  const { pupils } = await school.ask<ClassView>(made.key, 'GET', 'class');
  expect(pupils.map(({ name }) => name)).toEqual(['JS', 'AB']);
});

test('a first device that was left open follows a second, and an unsent move outlasts a reload', async ({
  school,
  device,
}) => {
  const made = await assignedClass(school, ['Ana']);
  const [laptop, tablet] = [await device(), await device()];
  await scanCard(laptop, school, made.pupil('Ana').card);
  await startTask(laptop);
  await guess(laptop, 1);
  await expect.poll(() => guessesOn(school, made)).toEqual([[1]]);
  await scanCard(tablet, school, made.pupil('Ana').card);
  await tablet.keyboard.press('Enter');
  await atStep(tablet, 'play');
  await guess(tablet, 2);
  await tablet.close();
  await expect(laptop.getByText('You played on somewhere else.')).toBeVisible();

  await laptop.route('**/api/**', (route) => route.abort());
  await guess(laptop, 3);
  await expect(laptop.getByText('You played on somewhere else.')).toBeHidden();
  await laptop.reload();
  await atStep(laptop, 'play');
  await laptop.unrouteAll();
  await guess(laptop, 4);
  await expect.poll(() => guessesOn(school, made)).toEqual([[1, 2, 3, 4]]);
});

test('work is sent after its pupil has left the device, and after a new card', async ({ school, device }) => {
  const made = await assignedClass(school, ['Ana', 'Ben']);
  const page = await device();
  await scanCard(page, school, made.pupil('Ana').card);
  await startTask(page);
  await page.route('**/api/pupil/runs/*', (route) => route.abort());
  await guess(page, 1);
  await scanCard(page, school, made.pupil('Ben').card);
  await page.unrouteAll();
  await expect.poll(() => guessesOn(school, made)).toEqual([[1]]);

  await scanCard(page, school, made.pupil('Ana').card);
  await page.keyboard.press('Enter');
  await atStep(page, 'play');
  const { pupils } = await school.ask<ClassView>(made.key, 'POST', `class/pupils/${made.pupil('Ana').id}/card`);
  await comeBack(page);
  await expect(page.getByText('Your card has stopped working.')).toBeVisible();
  await guess(page, 2);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Type a new code' }).click();
  await page.getByLabel('Type your code').fill(pupils[0]?.card ?? '');
  await page.keyboard.press('Enter');
  await expect.poll(() => guessesOn(school, made)).toEqual([[1, 2]]);
});

test('a new task and a pause reach the pupil, and a lost server lifts the pause', async ({ school, device }) => {
  const made = await school.makeClass('4B', ['Ana']);
  const { id, card } = made.pupil('Ana');
  const page = await device({ locale: 'es-MX', viewport: { width: 390, height: 844 } });
  await scanCard(page, school, card);
  await page.keyboard.press('Enter');
  await expect(page.locator('.pupil-welcome')).toBeHidden();
  await school.ask(made.key, 'PATCH', 'class', { assignment: { ...CRUNCHER, exceptions: { [id]: 'medium' } } });
  await comeBack(page);
  await expect(page.getByRole('dialog')).toContainText('Tu profe eligió NumberCruncher.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Ahora no' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Vamos' }).click();
  await atStep(page, 'story');
  await page.keyboard.press('Enter');
  await atStep(page, 'play');

  await school.ask(made.key, 'PATCH', 'class', { paused: true });
  await comeBack(page);
  await expect(page.getByRole('dialog', { name: 'Es hora de escuchar' })).toBeVisible();
  await typeGuess(page, 7);
  await expectAccessible(page);
  await page.route('**/api/**', (route) => route.abort());
  await comeBack(page);
  await comeBack(page);
  await expect(page.getByText('Sin conexión.')).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  const { pupils } = await school.ask<ClassExport>(made.key, 'GET', 'class/export');
  expect(pupils[0]?.runs.map(({ run }) => run)).toMatchObject([
    { seed: 'tuesday', options: { difficulty: 'medium' }, moves: [] },
  ]);
});

test('with no service worker, a game is played offline to its ending, and home still opens', async ({
  school,
  device,
}) => {
  const made = await assignedClass(school, ['Ana']);
  const page = await device();
  const files = new Set(
    (await (await page.request.get(`${process.env.ARCADE_URL}sw.js`)).text()).match(/assets\/[\w.-]+/g),
  );
  page.on(
    'requestfinished',
    (request) => request.resourceType() === 'fetch' && files.delete(request.url().slice(school.url.length)),
  );
  expect(files.size).toBeGreaterThan(0);
  await scanCard(page, school, made.pupil('Ana').card);
  await startTask(page);
  await expect.poll(() => files.size).toBe(0);
  await page.context().setOffline(true);
  await playToEnd(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'My progress' })).toBeVisible();
  await page.context().setOffline(false);
  await expect
    .poll(async () => (await school.ask<ClassView>(made.key, 'GET', 'class')).pupils[0]?.place?.status)
    .toBe('lost');
});
