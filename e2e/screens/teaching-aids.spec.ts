import type { Page } from '@playwright/test';
import { expect, test } from '../support/arcade.ts';
import { handedIn } from '../support/homework.ts';
import { testScreens } from '../support/screens.ts';

const task = {
  game: 'chance-puzzles',
  seed: 'monday',
  options: { skills: ['count-the-chance'], difficulty: 'medium' },
};
const links = [undefined, undefined, 'part-to-part', 'fifty-fifty', 'wrong-part'].map((habit, index) =>
  handedIn(`A${'BCDEF'[index]}`, task, habit),
);

const at = (route: string, ready: string) => async (page: Page) => {
  await page.goto(`./${route}`);
  await page.locator(ready).first().waitFor();
};

testScreens('the teaching aids', {
  async links(page) {
    await page.goto('./#/teach/homework');
    await page.locator('textarea').fill([...links, links[0], links[1].slice(0, 60)].join('\n'));
    await page.locator('form .primary').click();
    await page.locator('.homework-skipped').waitFor();
  },
  async wall(page) {
    await at('#/teach/homework/wall', '.wall-pool')(page);
    for (const answer of await page.locator('.wall-heap button').all()) await answer.click();
    await page.locator('.wall-question > .button').click();
    await page.locator('.wall-pin-head .button').first().click();
    await page.locator('.wall-verdict').waitFor();
  },
  'one link': at(links[0], '.homework-one'),
  shelf: at('#/teach/show', '.projector-skills svg'),
  projector: at('#/teach/show/number-puzzles?skills=middle&seed=monday', '.puzzle [data-autofocus]'),
  worksheet: at('#/teach/paper/number-puzzles?skills=middle&count=2&seed=monday', '.paper-figure'),
  explore: at('#/explore?monkeys=2,2_6,2_6,6_2,6&held=5,5_9,5_9,8_5,8&turn=30&hide=names', '.gm-held-shape'),
});

test('worksheets print six puzzles to a page, and dot paper on one, on A4 and Letter', async ({ page }) => {
  for (const [route, ready, pages] of [
    ['shape-puzzles?difficulty=hard&count=12&seed=monday', '.paper-figure', 4],
    ['dots', '.paper-dots', 1],
  ] as const) {
    await at(`#/teach/paper/${route}`, ready)(page);
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), `${route} on ${format}`).toHaveLength(pages);
    }
  }
});
