import type { Ending, SetTypes } from '../../play/puzzles/set.ts';
import type { Catalogue, Format } from '../format.ts';
import type { GameWords } from '../game-words.ts';

const setOf = ({ number, plural }: Format) => ({
  other: {
    name: 'Another wrong answer',
    child: 'Not quite. Look again.',
    tip: 'Ask them to show you how they worked it out.',
  },
  check: 'Check',
  next: 'Next',
  finish: 'Finish',
  showMe: 'Show me',
  right: 'Yes!',
  tryAgain: 'Try once more.',
  needAnswer: 'Give your answer first.',
  moreHint: 'Press Hint again to see the answer.',
  hintAnswer: (answer: string) => `The answer: ${answer}`,
  gave: (answer: string) => `Their answer: ${answer}`,
  place: (place: number, count: number) => `Puzzle ${number(place)} of ${number(count)}`,
  endings: { alone: 'by yourself', helped: 'with help', missed: 'not yet' } satisfies Record<Ending, string>,
  stars: (count: number) => plural(count, { one: '# star', other: '# stars' }),
  map: 'Map',
  nextForYou: 'Next for you',
  keepGoing: 'Keep going',
  fromTeacher: 'From your teacher',
  practise: (skill: string) => `Puzzles: ${skill}`,
  mixed: 'A mix',
  newPiece: (piece: string) => `New: ${piece}!`,
  built: (count: number, all: number) => `${number(count)} of ${number(all)}`,
  toEarn: 'Get three stars to build more.',
  badLink: 'That link was broken. Pick a stop on the map.',
});

/** What every world's sets say alike. */
export interface SetWords extends Omit<GameWords<SetTypes>, 'name' | 'mistakes'> {
  set: ReturnType<typeof setOf>;
}

export const setWords: Catalogue<SetWords> = (format) => ({
  set: setOf(format),
  story: [],
  help: [
    'Give your answer, then press Check.',
    'If it is wrong, watch why, and try once more.',
    'Get five right by yourself for three stars.',
  ],
  difficulties: {
    easy: { name: 'Easy', about: 'First steps' },
    medium: { name: 'Medium', about: 'A bit further' },
    hard: { name: 'Hard', about: 'A real stretch' },
  },
  refusals: {
    'wrong-form': 'That answer is not finished yet.',
    'same-answer': 'You tried that one. Try another.',
    'too-many-tries': 'That is a lot of tries. Start again from the map.',
  },
  skill: {
    name: 'Right first time',
    about: 'Puzzles that were right at the first try. Those after a hint are left out.',
  },
  levels: (count) => format.plural(count, { one: '# solved alone', other: '# solved alone' }),
  ending: ({ alone, helped, missed }) => ({
    title: 'All done!',
    lines: [`You did ${format.number(alone)} of ${format.number(alone + helped + missed)} by yourself.`],
  }),
});
