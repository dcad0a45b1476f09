import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { type Chance, chanceIn, drawFrom, isCount, type Look, type Sack, sackOf, totalOf } from './sack.ts';

export interface CountPuzzle extends Sack {
  skill: 'count-the-chance';
  look: Look;
}

const TOTALS: Record<Difficulty, [least: number, most: number]> = { easy: [3, 8], medium: [8, 14], hard: [14, 20] };
const LOOKS = ['wheel', 'sack', 'footprints', 'sack'] as const;

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

export const countTheChance: Skill<CountPuzzle, Chance, 'part-to-part' | 'fifty-fifty' | 'wrong-part'> = {
  id: 'count-the-chance',
  mistakes: ['part-to-part', 'fifty-fifty', 'wrong-part'],
  make({ difficulty }, random) {
    const total = random.int(...TOTALS[difficulty]);
    const sack = sackOf(random.int(1, total - 1), total);
    // The numbers decide the look, so that a set cannot ask one question in two looks.
    return { skill: 'count-the-chance', ...sack, look: LOOKS[(sack.presents + 2 * total) % LOOKS.length] as Look };
  },
  solve: (puzzle) => [puzzle.presents, totalOf(puzzle)],
  mistaken: ({ presents, socks }) => ({
    'part-to-part': [presents, socks],
    'fifty-fifty': [1, 2],
    'wrong-part': [socks, presents + socks],
  }),
  isAnswer: (_, answer) =>
    Array.isArray(answer) && answer.length === 2 && (answer as number[]).every(isCount) && answer[1] !== 0,
  key([wins, outOf]) {
    const factor = commonFactor(wins, outOf);
    return JSON.stringify([wins / factor, outOf / factor]);
  },
  draw: (puzzle, random) => drawFrom(puzzle, random),
  chance: chanceIn,
};
