import { expect } from '../support/arcade.ts';
import { ana, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';
import { answerTrees, treeSet } from '../support/shape-trees.ts';

const GAME = 'shape-puzzles';
const SEED = 'tuesday';

/** Opens a set, after so many right answers, and gives a wrong one. */
const afterWrong =
  (skill, difficulty, wrongOf, moves = 0) =>
  async (page) => {
    const options = { skills: [skill], difficulty };
    const runs = [playedRecord(GAME, { seed: SEED, options, moves })];
    await openWith(page, `#/${GAME}?skills=${skill}&difficulty=${difficulty}&seed=${SEED}`, { players: [ana], runs });
    await answerTrees(page, wrongOf(treeSet(SEED, options)[0]));
    await expect(page.locator('.puzzle-talk.puzzled')).toBeVisible();
  };

testScreens('the puzzles on trees', {
  build: afterWrong('build', 'medium', ({ mistaken }) => Object.values(mistaken).find(Boolean)),
  mirror: afterWrong('mirror', 'hard', ({ mistaken }) => mistaken['ignored-slant']),
  area: afterWrong('area', 'hard', ({ mistaken }) => mistaken['counted-trees']),
  coordinates: afterWrong('coordinates', 'medium', ({ mistaken }) => mistaken['swapped-x-y']),
  'find-all': afterWrong('find-all', 'hard', ({ right }) => right, 9),
});
