import type { Catalogue, Format } from '../../../../text/format.ts';
import { type CruncherWords, type GameSentences, withChoices } from '../choices.ts';
import { levelWords } from './level.ts';
import { playWords } from './play.ts';

const gameWords = (format: Format): GameSentences => ({
  name: 'NumberCruncher',
  story: ['Find Cruncher’s secret number!', 'Follow the arrows.'],
  help: [
    'Each track has a secret number. Type a guess and press Enter.',
    'If you miss, an arrow shows the way: higher or lower.',
    'Guess in the middle. That cuts the numbers left in half.',
    'Tries that you do not need are spares. They go in your jar when the level ends.',
    'Out of tries? Each guess then takes one spare from the jar. With none left, the game ends.',
    'After a level, each spare in the jar scores 10. Every 3 new spares score 50 more.',
  ],
  difficulties: {
    easy: { name: 'Easy', about: '1 to 10' },
    medium: { name: 'Moderate', about: '1 to 100' },
    hard: { name: 'Difficult', about: `1 to ${format.number(1000)}` },
  },
  refusals: {
    'not-a-whole-number': 'Use a whole number, like 4 or 5.',
    'out-of-range': 'That number is not on this level’s number line.',
    'already-guessed': 'You tried that one on this track. Pick a new number.',
  },
  mistakes: {
    'ignored-arrow': {
      name: 'Going against the arrow',
      child: 'That guess went against the last arrow, so follow the arrow next time.',
      tip: 'Say each answer aloud together (“50 is too low, so I go higher”) and point that way on a number line.',
    },
    'ruled-out': {
      name: 'Guessing a number that was ruled out',
      child: 'An older guess ruled that one out, so pick from what is left.',
      tip: 'Cross out a paper number line after each answer. Before each guess, ask: what are the smallest and largest numbers left?',
    },
    'counting-on': {
      name: 'Counting on from one end',
      child: 'Small steps take many tries, so jump to the middle.',
      tip: 'Fold a paper number line in half to find its middle. Compare how many numbers a guess there rules out with a guess at the end.',
    },
  },
  skill: { name: 'Halving', about: 'How close each guess is to the middle of the numbers that are left.' },
  levels: (count) => format.plural(count, { one: '# level completed', other: '# levels completed' }),
});

export const words: Catalogue<CruncherWords> = (format) =>
  withChoices({ ...gameWords(format), ...playWords(format), ...levelWords(format) });
