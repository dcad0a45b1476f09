import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readXlsx } from 'hucre/xlsx';
import { geoboard, RHOMBUS } from '../src/server/classroom/testing/moves.ts';
import { button, expect, saved } from './support/arcade.ts';
import { openTab, STAFF_KEY, scanCard, startTask, test, tileOf } from './support/classroom.ts';
import { RECTANGLE, sampleClass } from './support/sample-class.ts';

// Also gives these tests a server of their own.
test.use({ publicUrl: 'https://maths.school.test/', reducedMotion: 'reduce' });

const press = (page: Page, name: string) => button(page, name).last().click();

/** Presses a button, and then the same words in the question that it asks. */
async function confirm(page: Page, name: string) {
  await press(page, name);
  await page.getByRole('dialog', { name }).getByRole('button', { name }).click();
  await expect(page.getByRole('dialog', { name })).toBeHidden();
}

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('a lesson on plain http://, from a new class to its workbook', async ({ page: teacher, school, device }) => {
  await teacher.goto(`${school.url}#/teach?staff=${STAFF_KEY}`);
  expect(await teacher.evaluate(() => isSecureContext)).toBe(false);
  await teacher.getByLabel('Class name').fill('Class 4B');
  expect(teacher.url()).not.toContain(STAFF_KEY);
  await teacher.keyboard.press('Enter');
  await teacher.getByLabel('Or choose a class list').setInputFiles('src/class-list/fixtures/moodle.csv');
  await press(teacher, 'Add 5 pupils');
  const cardOf = (name: string) => teacher.locator('.teach-card', { hasText: name });
  await expect(cardOf('Ana')).toContainText('https://maths.school.test/#/join');
  const [anaCard, samCard] = await Promise.all(
    ['Ana', 'Sam'].map((name) => cardOf(name).locator('.teach-card-code').innerText()),
  );
  await teacher.getByRole('link', { name: 'Next: assign a task' }).click();
  await press(teacher, 'Assign a task');
  await teacher.getByRole('radio', { name: 'A whole game' }).check();
  await press(teacher, 'Assign');
  await expect(teacher.getByRole('heading', { name: 'Geoboard Monkeys · Story' })).toBeVisible();

  const ana = await device();
  await scanCard(ana, school, anaCard);
  await startTask(ana);
  await expect(teacher.getByText('Played in this lesson: 1 of 5.')).toBeVisible();
  await expect(teacher.getByText('Another device reached')).toBeVisible();
  for (const up of [0, 1, 2]) {
    if (up > 0) await press(ana, 'Clear');
    for (const [x, y] of RECTANGLE) await ana.locator(`[aria-label="Tree ${x}, ${y + up}"]`).press('Enter');
    await press(ana, 'Generate forcefield');
    await saved(ana);
  }
  await expect(teacher.getByRole('log')).toContainText('Ana is stuck.');
  await tileOf(teacher, 'Ana').click();
  await expect(teacher.getByRole('dialog').getByRole('img')).toHaveAccessibleName(/\(2, 5\), \(8, 5\), \(8, 8\)/);
  await press(teacher, 'Done');
  await press(teacher, 'Pause every screen');
  await expect(ana.getByRole('dialog', { name: 'Time to listen' })).toBeVisible();
  await ana.close();

  await openTab(teacher, 'Report');
  const mistakes = teacher.locator('.teach-mistakes > li');
  await expect(mistakes).toContainText([/Sides not equal.*Who: Ana \(3\).*Try this:/]);
  await expect(teacher.getByRole('row', { name: /^Ana/ })).toContainText('Too early to say');
  await teacher.getByLabel('Period').selectOption('All lessons');
  await school.ask(samCard, 'PUT', 'pupil/runs/late', { ...geoboard([RHOMBUS]), age: 3_600_000 });
  const { name, bytes } = await downloaded(teacher, 'Download for Excel');
  expect(name).toMatch(/^Class-4B-All-lessons-[\d-]{10}\.xlsx$/);
  const [[title], , ...rows] = (await readXlsx(bytes)).sheets[0].rows;
  expect(title).toMatch(/^Class 4B · All lessons · From /);
  expect(rows.filter((row) => row[2] === 'yes')).toMatchObject([{ 0: 'Ana', 1: '00417' }, { 0: 'Sam' }]);
  await expect(mistakes).toHaveCount(2);
});

test('names stay text, namesakes are told apart, and ten cards fill a sheet', async ({ school, device }) => {
  const names = ['<b>Al</b>', '=1+1', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Sam', 'Sam'];
  const made = await school.makeClass('<i>4B</i>', names);
  const page = await device({ locale: 'en-DE' });
  await page.goto(made.link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>4B</i>');
  const head = await page.locator('.teach-head').elementHandle();
  await openTab(page, 'Cards');
  await expect(page.locator('.teach-card h3')).toHaveText([...names.slice(0, 8), 'Sam #1', 'Sam #2']);
  await expect(page.getByText('More than one pupil is called “Sam”.')).toBeVisible();
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }

  await openTab(page, 'Pupils');
  await press(page, 'Edit Sam #2');
  await expect(page.getByRole('dialog')).toContainText('Another pupil has this name');
  await page.getByLabel('Name', { exact: true }).fill('Sam B.');
  await expect(page.getByRole('dialog')).not.toContainText('Another pupil has this name');
  await press(page, 'Save');
  await expect(page.getByText('More than one pupil')).toBeHidden();
  await press(page, 'Remove Bo');
  await expect(button(page, 'Readmit Bo')).toBeVisible();

  await openTab(page, 'Report');
  const csv = String((await downloaded(page, 'Download CSV')).bytes);
  expect(csv).toContain("Name;School ID;Played\r\n<b>Al</b>;;no\r\n'=1+1;;no\r\nCy;;no\r\n");
  expect(await head.evaluate((element) => element.isConnected)).toBe(true);
  await page.getByLabel('Hide names').check();
  await page.reload();
  await expect(page.locator('.teach-report')).toContainText('Pupil 9');
  await expect(page.locator('.teach')).not.toContainText(/Sam|Flo/);
});

test('she replaces a link and a card, exports, deletes, and signs every tab out', async ({ page, school }) => {
  const [made, other] = [await sampleClass(school, 3), await school.makeClass('Tidy', ['Ana'])];
  await page.goto(other.link);
  await expect(tileOf(page, 'Ana')).toBeVisible();
  await school.ask(STAFF_KEY, 'POST', `classes/${other.id}/link`);
  await expect(page.getByText('This teacher link no longer works')).toBeVisible();
  await press(page, 'All classes');
  await page.getByLabel('Teacher link or staff key').fill(STAFF_KEY);
  await page.keyboard.press('Enter');
  await press(page, 'New teacher link for Tidy');
  await press(page, 'New teacher link');
  // The page that she is leaving has a Class name too.
  await expect(button(page, 'Rename')).toBeVisible();
  await page.getByLabel('Class name').fill('Tidier');
  await press(page, 'Rename');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tidier');
  await openTab(page, 'Pupils');
  await press(page, 'Edit Ana');
  const oldCard = await page.getByText(/^Card:/).innerText();
  await confirm(page, 'New card');
  await expect(page.getByText(/^Card:/)).not.toHaveText(oldCard);
  await confirm(page, 'Delete pupil');
  await openTab(page, 'Settings');
  expect(JSON.parse(String((await downloaded(page, 'Export everything')).bytes))).toMatchObject({
    name: 'Tidier',
    pupils: [],
  });
  await confirm(page, 'Delete class');
  await expect(page.getByRole('heading', { name: 'New class' })).toBeVisible();
  await expect(page.locator('.teach')).not.toContainText('Tidier');

  const second = await page.context().newPage();
  await second.goto(made.link);
  await openTab(second, 'Cards');
  await expect(second.locator('.teach-card')).toHaveCount(3);
  await confirm(page, 'Sign out of this computer');
  await expect(second.getByLabel('Teacher link or staff key')).toBeVisible();
  await expect(second.locator('body')).not.toContainText(/Class 4B|Ana R\.|New class/);
  expect(await second.evaluate(() => JSON.stringify(localStorage))).not.toMatch(new RegExp(`${STAFF_KEY}|${made.key}`));
});

test('she sets a task for her class, or in a link that needs no server', async ({ page, school }) => {
  async function choose() {
    await page.getByRole('radio', { name: 'A whole game' }).check();
    await page.getByRole('radio', { name: 'Expert' }).check();
    await page.getByRole('radio', { name: 'Count as right' }).check();
    await page.getByLabel('Everyone gets the same puzzles').check();
  }
  const made = await school.makeClass('4B', ['Ben']);
  await page.goto(made.link.replace('school.test', 'localhost'));
  await press(page, 'Assign a task');
  await choose();
  await page.getByText('Another difficulty for single pupils').click();
  await page.getByLabel('Ben', { exact: true }).selectOption('Tricky');
  await press(page, 'Assign');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await school.ask(made.key, 'GET', 'class')).assignment).toEqual({
    game: 'geoboard-monkeys',
    options: { difficulty: 'hard', specialCases: 'accept' },
    seed: expect.any(String),
    exceptions: { [made.pupil('Ben').id]: 'medium' },
    groups: [],
  });
  // No pupil can reach her localhost.
  await page.getByRole('link', { name: 'All classes' }).click();
  await expect(page.getByLabel('Link for pupils')).toHaveValue(/^https:\/\/maths\.school\.test\/#\/shape-puzzles/);

  await page.goto('./#/teach');
  await choose();
  await expect(page.getByLabel('Link for pupils')).toHaveValue(
    /#\/geoboard-monkeys\?seed=\w+&difficulty=hard&specialCases=accept$/,
  );
  await press(page, 'Show it large');
  await expect(page.getByRole('dialog').getByRole('img', { name: 'QR code' })).toBeVisible();
});
