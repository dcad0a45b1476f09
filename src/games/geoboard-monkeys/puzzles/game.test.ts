import { checkChildren, checkSkills } from '../../../play/puzzles/testing/checks.ts';
import { shapePuzzles } from './game.ts';
import { treeTrials } from './testing/tree-trials.ts';

const trials = { ...treeTrials };

checkSkills(shapePuzzles, trials);
checkChildren(shapePuzzles, trials);
