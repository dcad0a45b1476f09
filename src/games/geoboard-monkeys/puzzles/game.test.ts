import { checkChildren, checkSkills } from '../../../play/puzzles/testing/checks.ts';
import { shapePuzzles } from './game.ts';
import { choiceTrials } from './testing/choice-trials.ts';
import { treeTrials } from './testing/tree-trials.ts';

const trials = { ...choiceTrials, ...treeTrials };

checkSkills(shapePuzzles, trials);
checkChildren(shapePuzzles, trials);
