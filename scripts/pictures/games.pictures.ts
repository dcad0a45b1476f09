import { startGame, test } from '../../e2e/support/arcade.ts';
import { build, winRounds } from '../../e2e/support/geoboard-monkeys.ts';
import { makeGuess } from '../../e2e/support/number-cruncher.ts';
import { house, sneakIntoQuietest } from '../../e2e/support/whoville.ts';

test.use({ reducedMotion: 'reduce', deviceScaleFactor: 0.7 });

const scenes = {
  async 'geoboard-monkeys'(page) {
    await startGame(page, 'geoboard-monkeys');
    await winRounds(page, 5);
    await build(page, '1,5 5,2 9,5 5,8');
  },
  async 'number-cruncher'(page) {
    await startGame(page, 'number-cruncher', { seed: 'tuesday', difficulty: 'medium' });
    for (let guess = 0; guess < 9; guess++) await makeGuess(page);
  },
  async 'grinch-heist'(page) {
    await startGame(page, 'grinch-heist', { seed: 'tuesday' });
    for (let turn = 0; turn < 2; turn++) await sneakIntoQuietest(page);
    await house(page, 4).click();
  },
};

for (const [game, reach] of Object.entries(scenes)) {
  test(`the README’s picture of ${game}`, async ({ page }) => {
    await reach(page);
    await page.evaluate(() => document.activeElement.blur());
    await page.screenshot({ path: `docs/pictures/${game}.png` });
  });
}
