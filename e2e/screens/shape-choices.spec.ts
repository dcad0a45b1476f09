import { Session } from '../../src/engine/session.ts';
import { shapePuzzles } from '../../src/games/geoboard-monkeys/puzzles/game.ts';
import { skillIn } from '../../src/play/puzzles/set.ts';
import { expect } from '../support/arcade.ts';
import { ana, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

/** The mistake is given by keyboard, and then one choice, and no more, is put to the test. */
const afterMistake = (skill, difficulty, focus) => ({
  tabs: skill === 'spot',
  async open(page) {
    const options = { skills: [skill], difficulty, focus, count: 1 };
    const { puzzle } = new Session(shapePuzzles, 'vine', options).view;
    const answer = skillIn(shapePuzzles.trail, skill).mistaken(puzzle)[focus];
    const runs = [playedRecord('shape-puzzles', { seed: 'vine', options, moves: 0 })];
    await openWith(page, `#/shape-puzzles?${new URLSearchParams(options)}`, { players: [ana], runs });
    for (const index of answer) await page.locator('.gm-choices > button').nth(index).press('Space');
    await expect(page.locator('.gm-choices > [aria-pressed="true"]')).toHaveCount(answer.length);
    await page.locator('.puzzle-actions .primary').click();
    await page.locator('.puzzle-talk.puzzled').waitFor();
    await expect(page.locator('.gm-choices > [data-role="tested"]')).toHaveCount(1);
  },
});

testScreens('the shape trail’s choices', {
  spot: afterMistake('spot', 'hard', 'looks-close'),
  'angles by name': afterMistake('angles', 'medium', 'swapped-names'),
  'angles by size': afterMistake('angles', 'hard', 'longer-arms'),
});
