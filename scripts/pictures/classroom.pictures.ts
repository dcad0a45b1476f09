import { expect, pauseToRead } from '../../e2e/support/arcade.ts';
import { openTab, test, tileOf } from '../../e2e/support/classroom.ts';
import { NAMES, sampleClass } from '../../e2e/support/sample-class.ts';
import { playedSet } from '../../e2e/support/teaching.ts';
import type { Task } from '../../src/classroom/requests.ts';

test.use({ publicUrl: 'http://192.168.1.20:4747/', reducedMotion: 'reduce', viewport: { width: 1366, height: 650 } });

const file = (name: string) => ({ path: `docs/pictures/classroom-${name}.png` });

test('the teacher’s pages', async ({ page, school }) => {
  await page.goto((await school.makeClass('Class 4B', [])).link);
  await openTab(page, 'Pupils');
  await page.getByLabel('Or choose a class list').setInputFiles('src/class-list/fixtures/canvas.csv');
  await expect(page.getByText('5 pupils found')).toBeVisible();
  await page.locator('.teach-add').screenshot(file('list'));

  await page.goto((await sampleClass(school)).link);
  await expect(tileOf(page, 'Ana R.')).toContainText('Stuck');
  await page.screenshot(file('grid'));

  await tileOf(page, 'Ana R.').click();
  await expect(page.locator('.teach-board')).toBeVisible();
  await page.getByRole('dialog').screenshot(file('attempt'));
  await page.keyboard.press('Escape');

  await openTab(page, 'Cards');
  await page.locator('.teach-card').first().screenshot(file('card'));

  await page.setViewportSize({ width: 900, height: 1300 });
  await openTab(page, 'Report');
  await page.locator('.teach-mistakes').screenshot(file('report'));
});

const setOf = (skill: string, more: object = {}): Task => ({
  game: 'shape-puzzles',
  seed: 'tuesday',
  options: { skills: [skill], difficulty: 'medium', count: 12, ...more },
});

test('Skills and the wall', async ({ page, school }) => {
  const made = await school.makeClass('Class 4B', NAMES.split(',').slice(0, 28));
  async function teach(task: Task, play: (index: number) => [habit?: string, times?: number, puzzles?: number]) {
    await school.ask(made.key, 'POST', 'class/lesson');
    await school.ask(made.key, 'PATCH', 'class', { assignment: task });
    for (const [index, pupil] of made.pupils.entries()) await school.upload(pupil, playedSet(task, ...play(index)));
  }
  const rectangles = setOf('spot', { shapes: ['rectangle', 'rhombus'], focus: 'special-left-out' });
  await teach(rectangles, (index) => (index % 7 === 2 ? ['special-left-out'] : ['upright-only', index % 3]));
  await teach(setOf('area', { count: 6 }), (index) => [
    'swapped-measures',
    [0, 2, 1, 0][index % 4],
    index === 4 ? 4 : 6,
  ]);
  await teach(setOf('angles', { count: 6 }), (index) => [
    'swapped-names',
    [0, 0, 1, 0, 3][index % 5],
    index === 6 ? 0 : 6,
  ]);
  const reflections = [undefined, 'slid', undefined, 'wrong-distance', undefined, undefined, 'slid'];
  await teach(setOf('mirror', { count: 6 }), (index) => [reflections[index % 7], 3]);

  await page.goto(made.link);
  await openTab(page, 'Skills');
  await expect(page.getByText('Give these 4 a set on it')).toBeVisible();
  await page.mouse.move(0, 0);
  await page.screenshot(file('skills'));

  await openTab(page, 'Wall');
  await expect(page.locator('.wall-heap')).toHaveCount(3);
  const reveal = page.locator('.wall-question .primary');
  await reveal.click();
  await pauseToRead(page);
  await reveal.click();
  await expect(page.locator('.wall-verdict')).toHaveCount(3);
  await page.mouse.move(0, 0);
  await page.screenshot(file('wall'));
});
