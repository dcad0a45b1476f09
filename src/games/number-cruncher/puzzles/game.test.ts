import { checkChildren, checkSkills } from '../../../play/puzzles/testing/checks.ts';
import { numberPuzzles } from './game.ts';

const trials = {
  middle: {
    isRight: ({ low, high }, answer) => answer - low === high - answer,
    guess: ({ high }, random) => random.int(0, high),
  },
};

checkSkills(numberPuzzles, trials);
checkChildren(numberPuzzles, trials);
