import { expect } from '../../e2e/support/arcade.ts';
import { openTab, test, tileOf } from '../../e2e/support/classroom.ts';
import { sampleClass } from '../../e2e/support/sample-class.ts';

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
