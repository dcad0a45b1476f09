import { numberPuzzles } from '../../src/games/number-cruncher/puzzles/game.ts';
import { testedBy } from '../../src/play/puzzles/skill.ts';
import { expect } from '../support/arcade.ts';
import { answerNumber, numberSet } from '../support/number-puzzles.ts';
import { ana, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

/** Every number in the picture is on the screen. */
async function check(page) {
  const lost = await page.locator('.np-stage text').evaluateAll((all) =>
    all.flatMap((text) => {
      const { left, right } = text.getBoundingClientRect();
      return left < 0 || right > innerWidth ? text.textContent : [];
    }),
  );
  expect.soft(lost, JSON.stringify(page.viewportSize())).toEqual([]);
}

const afterMistake = (skill) => ({
  check,
  async open(page) {
    const options = { skills: [skill.id], difficulty: 'hard', count: 1 };
    const [{ puzzle, mistaken }] = numberSet('yard', options);
    const runs = [playedRecord('number-puzzles', { seed: 'yard', options, moves: 0 })];
    await openWith(page, `#/number-puzzles?${new URLSearchParams(options)}`, { players: [ana], runs });
    await answerNumber(page, puzzle, mistaken[testedBy(skill, puzzle)[0]] ?? puzzle.to);
    await page.locator('.puzzle-talk.puzzled').waitFor();
  },
});

testScreens(
  'the number trail',
  Object.fromEntries(numberPuzzles.trail.skills.map((skill) => [skill.id, afterMistake(skill)])),
);
