import type { Page } from '@playwright/test';
import type { Task } from '../src/classroom/requests.ts';
import { gameOf } from '../src/games/rules.ts';
import { atStep, button, expect, pinSeeds } from './support/arcade.ts';
import { openTab, scanCard, test, tileOf } from './support/classroom.ts';
import { NAMES } from './support/sample-class.ts';
import { answersIn, playedSet, playTask, taskOf } from './support/teaching.ts';

test.use({ reducedMotion: 'reduce' });

const HABIT = 'special-left-out';
const HABIT_NAME = 'Left out special kinds, such as squares';
const CLASS = NAMES.split(',').slice(0, 28);
const FOUR = ['Ana R.', 'Finn', 'José', 'Priya'];
const TWO = ['Chidi', 'Maya'];
const STRETCH = '<b>Explorers</b>';
const TICK_GREEN = '#17804a';

/** Plays puzzles of `spot`, each with the answers given. */
async function spot(page: Page, puzzles: number[][][]): Promise<void> {
  const figures = page.locator('.puzzle:not([data-moving]) .puzzle-board [aria-pressed]');
  for (const answers of puzzles) {
    for (const [index, answer] of answers.entries()) {
      // What was pressed at the first try stays pressed.
      for (const figure of answer) if (!answers[index - 1]?.includes(figure)) await figures.nth(figure).click();
      await button(page, 'Check').click();
    }
    await page
      .locator('.puzzle:not([data-moving])')
      .getByRole('button', { name: /^(Next|Finish)$/ })
      .press('Enter');
  }
}

/** One press takes a pupil from the news of a task to its first puzzle. */
async function takeTask(page: Page, skill: string): Promise<void> {
  await button(page, 'Let’s go').click();
  await expect(page.locator(`.puzzle[data-skill="${skill}"]`)).toBeVisible();
}

/** Presses the button, and gives the number of pages that it prints on A4 and on Letter. */
async function printed(page: Page, name: RegExp): Promise<number[]> {
  const asked = page.evaluate(() => new Promise((done) => Object.assign(window, { print: done })));
  await page.getByRole('button', { name }).click();
  await asked;
  const pages = [];
  for (const format of ['A4', 'Letter']) {
    pages.push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length);
  }
  return pages;
}

test('three lessons on quadrilaterals find four pupils’ habit, and show it mended', async ({
  page,
  school,
  device,
}) => {
  const made = await school.makeClass('Class 4B', CLASS);
  const real = ['Ana R.', 'Ben', 'Chidi'];
  const scripted = made.pupils.filter(({ name }) => !real.includes(name));
  const heard: Promise<string>[] = [];
  const [ana, ben, chidi] = await Promise.all(
    real.map(async (name) => {
      const own = await device({ viewport: { width: 390, height: 844 } });
      own.on('requestfinished', (request) => {
        if (!request.url().includes('/api/')) return;
        heard.push(
          request
            .response()
            .then(async (response) => `${name}: ${await response.text()}`)
            .catch(() => ''),
        );
      });
      await scanCard(own, school, made.pupil(name).card);
      return own;
    }),
  );
  const taskFor = (name: string): Promise<Task> => taskOf(school, made.pupil(name));
  const dialog = page.getByRole('dialog');
  const choose = (name: string) => dialog.getByLabel(name, { exact: true }).check();
  const cellOf = (name: string) => page.getByRole('button', { name: `${name}, Spot it` });
  let atFirst = 0;
  await pinSeeds(page);
  await page.goto(made.link);

  await test.step('she assigns quadrilaterals, and four leave out the squares', async () => {
    await button(page, 'Assign a task').click();
    await choose('Medium');
    await dialog.getByLabel('Focus').selectOption('dents-left-out');
    await choose('Quadrilaterals');
    await expect(dialog.getByRole('alert')).toContainText('No Medium puzzle with these shapes can show');
    await expect(button(page, 'Assign')).toBeDisabled();
    await dialog.getByLabel('Focus').selectOption('None');
    // Every six puzzles test the mistake twice, and it takes five to show a habit.
    await dialog.getByLabel('Length').selectOption('18');
    await button(page, 'Assign').click();
    await expect(page.locator('.teach-task')).toContainText('Spot it · MediumQuadrilaterals · 18 puzzles');

    const task = await taskFor('Ben');
    const mistaken = answersIn(task, HABIT);
    const number = mistaken.findIndex((answers) => answers.length > 1) + 1;
    atFirst = mistaken.slice(0, 6).filter((answers) => answers.length === 1).length;
    for (const pupil of scripted) await playTask(school, pupil, FOUR.includes(pupil.name) ? HABIT : undefined);
    await Promise.all(
      [ana, ben, chidi].map(async (own) => {
        await expect(own.getByText('Your teacher picked')).toBeVisible();
        await own.getByRole('link', { name: 'Play' }).click();
        await spot(own, own === ana ? mistaken : answersIn(task).slice(0, number));
      }),
    );
    await expect(ana.locator('.trail-ending .actions > *')).toHaveText(['Map', /^Next for you/]);
    await expect(tileOf(page, 'Ana R.')).toContainText('of 18 without help');

    await openTab(page, 'Wall');
    await page.getByRole('radio', { name: `${number}`, exact: true }).check();
    await expect(page.locator('.wall-count')).toHaveText(['24 of 28 pupils', '4 of 28 pupils']);
    const wall = await page.evaluate(() => document.title + document.body.outerHTML);
    expect(CLASS.filter((name) => new RegExp(`\\b${name}(?![a-z])`).test(wall))).toEqual([]);

    const ticks = page.locator(`.wall-picture circle[fill="${TICK_GREEN}"]`);
    await button(page, 'Show marks').click();
    await expect(button(page, 'Show verdict')).toBeVisible();
    await expect(ticks).toHaveCount(0);
    await button(page, 'Show verdict').click();
    await expect(ticks.first()).toBeVisible();
  });

  await test.step('one press gives the four their own set, while two others find them all', async () => {
    await openTab(page, 'Lesson');
    await button(page, 'New lesson').click();
    await dialog.getByRole('button', { name: 'New lesson' }).click();
    await button(page, 'Groups').click();
    await dialog.getByLabel('Group’s name').fill(STRETCH);
    for (const name of [...TWO, 'Find them all', 'Easy']) await choose(name);
    await choose(FOUR[1]);
    await button(page, 'Assign to the group').click();
    await expect(dialog.locator('h3')).toHaveText(STRETCH);
    await button(page, 'New group').click();
    await choose('Maya');
    await expect(dialog.getByRole('alert')).toContainText(`Maya is already in “${STRETCH}”.`);
    await expect(button(page, 'Assign to the group')).toBeDisabled();
    await button(page, 'Close').click();

    await openTab(page, 'Skills');
    const habit = page.locator('.teach-habits li');
    await expect(habit.locator('h3')).toContainText([HABIT_NAME]);
    await expect(habit).toHaveCount(1);
    expect((await habit.locator('p').first().innerText()).split(/ \(\d of \d\)(?:, and |, )?/)).toEqual([...FOUR, '']);
    await expect(habit.locator('.teach-leaving')).toHaveText(`This takes ${FOUR[1]} out of the group “${STRETCH}”.`);
    await button(page, 'Give these 4 a set on it').click();
    await expect(habit).toContainText('They have a set on it');
    await expect(habit.locator('.teach-leaving')).toHaveCount(0);

    const tasks = await Promise.all(CLASS.map(taskFor));
    const having = (test) => CLASS.filter((_, index) => test(tasks[index].options));
    expect(having(({ focus }) => focus === HABIT)).toEqual(FOUR);
    expect(having(({ skills }) => skills.includes('find-all'))).toEqual(TWO);
    await takeTask(chidi, 'find-all');
    await takeTask(ana, 'spot');
    // Each makes the mistake twice more, and then sees it.
    const [own, hunt] = await Promise.all(['Ana R.', 'Chidi'].map(taskFor));
    await spot(ana, answersIn(own, HABIT, 2));
    for (const name of FOUR.slice(1)) await playTask(school, made.pupil(name), HABIT, 2);
    await atStep(ana, 'ending');
    await expect(cellOf('Ana R.')).toHaveAccessibleName(/Not yet, 4 of 6 right without help/);

    const pages = await Promise.all([ana, ben, chidi].map((each) => each.locator('body').innerHTML()));
    const told = await Promise.all(heard);
    expect([...pages, ...told].filter((text) => /Explorers|Left out special|"groups"/.test(text))).toEqual([]);
    const whoHeard = ({ seed }: Task) =>
      real.filter((name) => told.some((text) => text.startsWith(name) && text.includes(seed)));
    expect([own, hunt].map(whoHeard)).toEqual([['Ana R.'], ['Chidi']]);
  });

  await test.step('in the third lesson they are secure, and their pages and sheets show the change', async () => {
    await openTab(page, 'Lesson');
    await button(page, 'Change task').click();
    await dialog.getByLabel('Length').selectOption('6');
    await dialog.getByLabel('Start a new lesson').check();
    await dialog.getByLabel('The 2 groups keep their own tasks').uncheck();
    await button(page, 'Assign').click();
    await expect(button(page, 'Groups')).toBeVisible();
    await takeTask(ana, 'spot');
    await spot(ana, answersIn(await taskFor('Ana R.')));
    for (const pupil of scripted) await playTask(school, pupil);
    await expect(tileOf(page, 'Ana R.')).toContainText('6 of 6 without help');

    await openTab(page, 'All lessons');
    await expect(page.locator('.teach-list li')).toContainText(['26 of 28 played', STRETCH, '28 of 28 played']);

    await openTab(page, 'Skills');
    await expect(page.getByText('Nobody keeps making the same mistake.')).toBeVisible();
    const change = new RegExp(`At first: ${atFirst} of 6 .* Now: 6 of 6 .* ${6 - atFirst} more`);
    for (const name of FOUR) {
      await expect(cellOf(name)).toHaveAccessibleName(/Secure, 6 of 6 right without help$/);
      await page.getByRole('link', { name }).click();
      await expect(page.locator('.teach-change')).toHaveText(change);
      const [first, latest] = [0, 1].map((side) => page.locator('.teach-sides > div').nth(side));
      await expect(first.getByText(HABIT_NAME)).toHaveCount(6 - atFirst);
      await expect(latest.getByText('Right', { exact: true })).toHaveCount(6);
      await page.getByRole('link', { name: 'Back to Skills' }).click();
    }

    expect(await printed(page, /Print sheets for parents/)).toEqual([28, 28]);
    for (const name of FOUR) {
      const sheet = page.locator('.teach-parent-sheet').filter({ hasText: name });
      await expect(sheet.locator('.skills-secure')).toContainText('Knows a shape by its sides and corners');
      await expect(sheet.locator('.teach-change')).toHaveText(change);
    }
  });
});

test('the fullest sheet for parents is one page, in the longer language', async ({ school, device }) => {
  const made = await school.makeClass('4.º B', ['Ana']);
  for (const game of ['shape-puzzles', 'number-puzzles', 'chance-puzzles'] as const) {
    for (const { id, mistakes } of gameOf(game).trail.skills.filter(({ hunt }) => !hunt)) {
      const set = (difficulty, count): Task => ({ game, seed: id, options: { skills: [id], difficulty, count } });
      await school.upload(made.pupils[0], playedSet(set('easy', 12)));
      await school.upload(made.pupils[0], playedSet(set('medium', id === 'spot' ? 18 : 5), mistakes[0]));
    }
  }
  const page = await device({ locale: 'es' });
  await page.goto(made.link);
  await page.locator('nav [href$="/skills"]').click();
  expect(await printed(page, /Imprimir hojas/)).toEqual([1, 1]);
  await expect(page.locator('.skills-habit figure, .skills-at-home, .teach-parent-changes')).toHaveCount(3);
});
