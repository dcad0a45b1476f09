import { checkChildren, checkGolden, checkSkills } from '../../../play/puzzles/testing/checks.ts';
import golden from '../fixtures/golden-puzzles.json';
import { shapePuzzles } from './game.ts';
import { choiceTrials } from './testing/choice-trials.ts';
import { treeTrials } from './testing/tree-trials.ts';

const trials = { ...choiceTrials, ...treeTrials };

checkSkills(shapePuzzles, trials);
checkChildren(shapePuzzles, trials);
checkGolden(shapePuzzles, golden);
