import { button, startGame, test } from '../../e2e/support/arcade.ts';
import { build, winRounds } from '../../e2e/support/geoboard-monkeys.ts';
import { makeGuess } from '../../e2e/support/number-cruncher.ts';
import { ana, openWith, playedRecord } from '../../e2e/support/saves.ts';
import { house, sneakIntoQuietest } from '../../e2e/support/whoville.ts';
import { shapePuzzles } from '../../src/games/geoboard-monkeys/puzzles/game.ts';
import { spot } from '../../src/games/geoboard-monkeys/puzzles/spot.ts';
import { stopsOf } from '../../src/play/puzzles/next.ts';
import { puzzlesOf } from '../../src/play/puzzles/set.ts';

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
    await startGame(page, 'grinch-heist', { seed: 'tuesday', difficulty: 'medium' });
    for (let turn = 0; turn < 2; turn++) await sneakIntoQuietest(page);
    await house(page, 4).click();
  },
  async 'trail-map'(page) {
    const runs = stopsOf(shapePuzzles)
      .slice(0, 12)
      .map(({ skill, difficulty }, day) =>
        playedRecord('shape-puzzles', { day, options: { skills: [skill], difficulty } }),
      );
    await openWith(page, '#/shape-puzzles', { players: [ana], runs });
    await page.locator('[data-piece]').first().waitFor();
  },
  async 'trail-puzzle'(page) {
    const options = { skills: ['spot'], shapes: ['square'], focus: 'upright-only', difficulty: 'easy', count: 6 };
    const [puzzle] = puzzlesOf(shapePuzzles, 'tuesday', options);
    await openWith(page, `#/shape-puzzles?${new URLSearchParams({ ...options, seed: 'tuesday' })}`, {
      players: [ana],
      runs: [],
    });
    for (const index of spot.mistaken(puzzle)['upright-only'])
      await page.locator('.puzzle-board [aria-pressed]').nth(index).click();
    await button(page, 'Check').click();
    await page.locator('.puzzle-talk.puzzled').waitFor();
  },
};

for (const [name, reach] of Object.entries(scenes)) {
  test(`the README’s picture of ${name}`, async ({ page }) => {
    await reach(page);
    await page.evaluate(() => document.activeElement.blur());
    await page.screenshot({ path: `docs/pictures/${name}.png` });
  });
}
