import { Session } from '../../src/engine/session.ts';
import { chancePuzzles } from '../../src/games/whoville/puzzles/game.ts';
import { testedBy } from '../../src/play/puzzles/skill.ts';
import { expect } from '../support/arcade.ts';
import { giveChanceAnswer } from '../support/chance-puzzles.ts';
import { ana, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

/** What an answer showed stays inside the board. */
async function check(page) {
  const board = await page.locator('.puzzle-board').boundingBox();
  for (const part of await page.locator('.odds-ledger > *, .odds-sacks').all()) {
    const { y, height } = await part.boundingBox();
    expect
      .soft(y >= board.y - 2 && y + height <= board.y + board.height + 2, JSON.stringify(page.viewportSize()))
      .toBe(true);
  }
}

const afterMistake = (skill) => ({
  check,
  async open(page) {
    const options = { skills: [skill.id], difficulty: 'hard', focus: skill.mistakes[0], count: 1 };
    const { puzzle } = new Session(chancePuzzles, 'snow', options).view;
    // The run's id settles the real draws, and an unlucky run adds a sentence.
    const runs = [{ ...playedRecord('chance-puzzles', { seed: 'snow', options, moves: 0 }), id: 'snow' }];
    await openWith(page, `#/chance-puzzles?${new URLSearchParams(options)}`, { players: [ana], runs });
    await giveChanceAnswer(page, puzzle, skill.mistaken(puzzle)[testedBy(skill, puzzle)[0]]);
    await page.locator('.puzzle-actions .primary').click();
    await page.locator('.puzzle-talk.puzzled').waitFor();
  },
});

testScreens(
  'the chance trail',
  Object.fromEntries(chancePuzzles.trail.skills.map((skill) => [skill.id, afterMistake(skill)])),
);
