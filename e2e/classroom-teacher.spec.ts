import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { ClassView } from '../src/classroom/answers.ts';
import { Session } from '../src/engine/session.ts';
import { gameOf } from '../src/games/rules.ts';
import { atStep, expect, expectAccessible } from './support/arcade.ts';
import { openTab, STAFF_KEY, scanCard, test, tileOf } from './support/classroom.ts';
import { sampleClass } from './support/sample-class.ts';

test.use({ reducedMotion: 'reduce' });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

/** Presses a button, and then the same words in the question that it asks. */
async function confirm(page: Page, name: string) {
  await press(page, name);
  await page.getByRole('dialog', { name }).getByRole('button', { name }).click();
  await expect(page.getByRole('dialog', { name })).toBeHidden();
}

async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await file.path(), 'utf8');
}

test('names stay text in the page, on cards and in the CSV', async ({ page, school, device }) => {
  const names = ['<b>Al</b>', '=1+1', '@Di', "O'Brien", "O'Brien"];
  const made = await school.makeClass('<i>4B</i>', []);
  await page.goto(made.link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>4B</i>');
  await page.getByRole('link', { name: 'Add pupils' }).click();
  await page.getByLabel('Paste their names').fill(names.join('\n'));
  await press(page, 'Add 5 pupils');
  const shown = async (selector: string) => (await page.locator(selector).allTextContents()).sort();
  await expect.poll(() => shown('.teach-card h3')).toEqual(names);
  const card = await page.locator('.teach-card', { hasText: '<b>' }).locator('.teach-card-code').innerText();
  await openTab(page, 'Lesson');
  await expect.poll(() => shown('.teach-tile bdi')).toEqual(names);
  await openTab(page, 'Report');
  await expect(page.locator('.teach-report')).toContainText(/Nobody has played yet.*<b>Al<\/b>/);
  const rows = (await downloaded(page, 'Download CSV')).trim().split('\r\n');
  expect(rows.slice(1).sort()).toEqual(["'=1+1,,no", "'@Di,,no", '<b>Al</b>,,no', "O'Brien,,no", "O'Brien,,no"]);

  const pupil = await device();
  await scanCard(pupil, school, card);
  await expect(pupil.getByRole('heading', { level: 2 })).toHaveText('Hi, <b>Al</b>!');
});

test('she assigns with exceptions, hides names, and prints on A4 and Letter', async ({ page, school }) => {
  const made = await sampleClass(school, 11);
  await page.goto(made.link);
  await press(page, 'Change game');
  await page.getByRole('radio', { name: 'Tricky' }).check();
  await page.getByRole('radio', { name: 'Count as right' }).check();
  await page.getByLabel('Everyone gets the same puzzles').check();
  await page.getByText('Another difficulty for single pupils').click();
  await page.getByLabel('Ben', { exact: true }).selectOption('Expert');
  await expectAccessible(page);
  await press(page, 'Assign');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await school.ask<ClassView>(made.key, 'GET', 'class')).assignment).toEqual({
    game: 'geoboard-monkeys',
    options: { difficulty: 'medium', specialCases: 'accept' },
    seed: expect.any(String),
    exceptions: { [made.pupil('Ben').id]: 'hard' },
  });

  const sheets = async (format: string) =>
    (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)?.length;
  await openTab(page, 'Cards');
  await expect(page.locator('.teach-card')).toHaveCount(11);
  await school.ask(made.key, 'DELETE', `class/pupils/${made.pupil('Grace').id}`);
  await expect(page.locator('.teach-card')).toHaveCount(10);
  expect([await sheets('A4'), await sheets('Letter')]).toEqual([1, 1]);

  await openTab(page, 'Report');
  await expect(page.locator('.teach-mistakes h4')).toHaveCount(3);
  expect(await sheets('A4')).toBeLessThanOrEqual(2);
  const [headings, first] = (await downloaded(page, 'Download CSV')).split('\r\n').map((row) => row.split(','));
  const cell = (heading: string) => first?.[headings?.indexOf(`Geoboard Monkeys: ${heading}`) ?? -1];
  expect([first?.[0], cell('Right first time (%)'), cell('Sides not equal')]).toEqual(['Ana R.', '0', '3']);

  await page.getByLabel('Hide names').check();
  await expect(page.locator('.teach-report')).not.toContainText(/Ana|Ben|Finn/);
  await openTab(page, 'Lesson');
  await page.reload();
  await page.getByRole('button', { name: /^Pupil \d+ Stuck/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Sides not equal');
  await expect(page.locator('.teach')).not.toContainText(/Ana|Ben|Finn/);
});

test('the real move is shown for the other games', async ({ page, school }) => {
  const made = await school.makeClass('4B', ['Ana', 'Ben', 'Cy']);
  const guesses = [1, 2].map((value) => ({ type: 'guess', value }));
  for (const [name, game, moves] of [
    ['Ana', 'number-cruncher', guesses],
    ['Ben', 'grinch-heist', [{ type: 'hide' }]],
    ['Cy', 'whoville-guard', [{ type: 'block', houses: [1] }]],
  ] as const) {
    const session: Session = new Session(gameOf(game), 'tuesday', { difficulty: 'hard' });
    for (const move of moves) session.play(move);
    await school.upload(made.pupil(name), session);
  }
  await page.goto(made.link);
  for (const [name, told] of [
    [
      'Ana',
      'The guess before, 1, was too low. The numbers left were 2 to 1,000, with 501 in the middle. They guessed 2.',
    ],
    ['Ben', /They chose “Hide”, for a chance of winning of [\d.]+%\. “.+” gave 68\.5%\./],
    ['Cy', 'They chose “Block house 1”'],
  ] as const) {
    await tileOf(page, name).click();
    await expect(page.getByRole('dialog')).toContainText(told);
    await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
    await page.keyboard.press('Escape');
  }
});

test('tidying: rename, a new card, a new link, export and delete', async ({ page, school, device }) => {
  const made = await school.makeClass('Tidy', ['Ana', 'Ben']);
  const colleague = await device();
  await colleague.goto(made.link);
  await expect(tileOf(colleague, 'Ana')).toBeVisible();
  await page.goto(`${school.url}#/teach`);
  await page.getByLabel('Teacher link or staff key').fill(STAFF_KEY);
  await page.keyboard.press('Enter');
  await press(page, 'New teacher link for Tidy');
  await press(page, 'New teacher link');
  await expect(colleague.getByText('This teacher link no longer works')).toBeVisible();
  await expectAccessible(colleague);
  await expect(page.getByText(/it will be deleted on \w+ \d+, \d{4}\./)).toBeVisible();
  await page.getByLabel('Class name').fill('Tidier');
  await press(page, 'Rename');
  await press(page, 'Show the link');
  await colleague.goto(
    `${school.url}#${(await page.getByRole('textbox', { name: 'Teacher link' }).inputValue()).split('#')[1]}`,
  );
  await expect(colleague.getByRole('heading', { level: 1 })).toHaveText('Tidier');

  await openTab(page, 'Pupils');
  await press(page, 'Edit Ana');
  const oldCard = await page.getByText(/^Card:/).innerText();
  await confirm(page, 'New card');
  await expect(page.getByText(/^Card:/)).not.toHaveText(oldCard);
  await page.getByLabel('Name', { exact: true }).fill('Anita');
  await press(page, 'Save');
  await press(page, 'Edit Ben');
  await confirm(page, 'Delete pupil');
  await openTab(page, 'Settings');
  expect(JSON.parse(await downloaded(page, 'Export everything')).pupils).toMatchObject([{ name: 'Anita' }]);
  await confirm(page, 'Delete class');
  await expect(page.getByRole('heading', { name: 'New class' })).toBeVisible();
  await expect(page.locator('.teach')).not.toContainText('Tidier');
  await confirm(page, 'Sign out of this computer');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(STAFF_KEY);
});

for (const [name, options] of [
  ['on a laptop', {}],
  [
    'at 320 px, in Spanish and forced colors',
    { viewport: { width: 320, height: 568 }, locale: 'es', forcedColors: 'active' },
  ],
] as const) {
  test(`her pages are accessible ${name}`, async ({ school, device }) => {
    const made = await sampleClass(school, 5);
    const page = await device(options);
    async function check(ready: string) {
      await expect(page.locator(ready).first()).toBeVisible();
      await expectAccessible(page);
      const overflow = page
        .locator('.teach, dialog[open]')
        .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
      expect(Math.max(...(await overflow))).toBe(0);
    }
    async function checkDialog(opener: string, ready: string) {
      await page.locator(opener).first().press('Enter');
      await check(ready);
      await page.keyboard.press('Escape');
      await expect(page.locator(opener).first()).toBeFocused();
    }
    async function tab(place: number) {
      const link = page.locator('.teach-head a').nth(place);
      await link.press('Enter');
      await expect(link).toHaveAttribute('aria-current');
      await expect(link).toBeFocused();
    }

    await school.ask(made.key, 'PATCH', 'class', { open: true, paused: true });
    await page.goto(made.link);
    await check('.teach-tile');
    await checkDialog('.teach-tile', 'dialog .teach-board');
    await checkDialog('.teach-check + .button', '.teach-class-code');
    await tab(1);
    await check('.teach-who');
    await checkDialog('.teach-pupil-actions .button', 'dialog input');
    await tab(2);
    await check('.teach-card');
    await tab(3);
    await check('.teach-mistakes li');
    await tab(4);
    await check('.danger');
    await checkDialog('.danger', 'dialog .danger');
    await page.goto(`${school.url}#/teach?staff=${STAFF_KEY}`);
    await check('.teach .primary');
  });
}

test('with no server, she makes a link that opens the game as she set it', async ({ page }) => {
  await page.goto('./#/teach');
  await page.getByRole('radio', { name: 'Expert' }).check();
  await page.getByRole('radio', { name: 'Count as right' }).check();
  await page.getByLabel('Everyone gets the same puzzles').check();
  await expectAccessible(page);
  const link = await page.getByLabel('Link for pupils').inputValue();
  expect(link).toMatch(/#\/geoboard-monkeys\?seed=\w+&difficulty=hard&specialCases=accept$/);
  await press(page, 'Show it large');
  await expect(page.getByRole('dialog').getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page);

  await page.goto(link);
  await atStep(page, 'story');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your initials').fill('AB');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: 'Expert' })).toBeChecked();
});
