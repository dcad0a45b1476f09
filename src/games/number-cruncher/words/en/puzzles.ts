import { setWords } from '../../../../text/en/set.ts';
import type { Catalogue } from '../../../../text/format.ts';
import type { SkillWords, TrailWords } from '../../../../text/trail-words.ts';
import type { NumberTypes } from '../../puzzles/game.ts';
import type { MiddlePuzzle } from '../../puzzles/middle.ts';

export type NumberWords = TrailWords<NumberTypes>;

export const words: Catalogue<NumberWords> = (format) => {
  const shared = setWords(format);
  const middle: SkillWords<MiddlePuzzle, number> = {
    name: 'Halfway',
    can: 'Finds halfway',
    atHome: 'Fold a tape.',
    prompt: () => 'Where is halfway?',
    describe: ({ low, high }) => `${low} to ${high}`,
    answer: (_, answer) => format.number(answer),
    nudge: () => 'Count in from both ends.',
    explain: ({ low, high }, { answer }) => ({
      line: `One piece is ${answer - low} long, and the other is ${high - answer}.`,
      why: ['Halves are equal.'],
    }),
  };
  return {
    ...shared,
    name: 'Number trail',
    skills: { middle },
    habits: {},
    reward: { name: 'Train', pieces: ['a', 'b', 'c'] },
    mistakes: { other: shared.set.other, 'half-of-top': shared.set.other, 'half-of-gap': shared.set.other },
  };
};
