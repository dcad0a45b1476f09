import type { Catalogue, Format } from '../../../../text/format.ts';
import type { TypedProblem } from '../../../../text/typed-number.ts';
import type { Bounds, CruncherView } from '../../rules/types.ts';

const catalogue = ({ number, plural }: Format) => ({
  number: (value: number) => number(value),
  range: ({ low, high }: Bounds) => `${number(low)}–${number(high)}`,
  finishLine: { label: 'How far?', endless: 'Keep going', threeLevels: 'Three levels' },
  status: { level: 'Level', range: 'Range', score: 'Score', spares: 'Spares' },
  spares: (count: number) => plural(count, { one: '# spare', other: '# spares' }),
  keypad: {
    label: 'Keypad',
    field: 'Your guess',
    guess: 'Guess',
    next: 'Next',
    erase: 'Erase',
    seeScore: 'See my score',
  },

  /** What a guess says on its track, in two short lines. */
  answers: {
    'too-low': ['Too low.', 'Go higher.'],
    'too-high': ['Too high.', 'Go lower.'],
    correct: ['Right!', 'You got it!'],
  },
  tracks: 'Tracks',
  trackSign: 'Track',
  track: (track: number) => `Track ${number(track)}`,
  trackWaiting: 'Not started yet.',
  earlier: (count: number) => plural(count, { one: '# older guess', other: '# older guesses' }),
  newest: 'Newest guess',
  spare: 'Spare',
  paidBySpare: 'It took a spare.',
  onTry: (track: number, count: number, tries: number) =>
    `Track ${number(track)} · try ${number(count)} of ${number(tries)}`,
  tryOf: (count: number, tries: number) => `Try ${number(count)} of ${number(tries)}`,
  sparesOnly: 'Spares only',
  onSpares: (track: number) => `Track ${number(track)} · spares only`,

  levelStart: ({ level, tracks }: CruncherView) =>
    `Level ${number(level)}! I have ${number(tracks.length)} secret numbers.`,
  firstGuess: (max: number) => `Guess from 1 to ${number(max)}!`,
  trackStart: ({ track, max }: CruncherView) => `Track ${number(track)}: my secret is from 1 to ${number(max)}.`,
  guessWas: {
    'too-low': (value: number) => `${number(value)} is too low. Go higher!`,
    'too-high': (value: number) => `${number(value)} is too high. Go lower!`,
    correct: (value: number) => `Yes! My secret is ${number(value)}!`,
  },
  oneLeft: ({ low }: Bounds) => `Only ${number(low)} is left.`,
  twoLeft: ({ low, high }: Bounds) => `My secret is ${number(low)} or ${number(high)}.`,
  manyLeft: ({ low, high }: Bounds) => `My secret is from ${number(low)} to ${number(high)}.`,
  eatenAlready: 'I already ate that one.',
  tinyBite: 'Tiny bite! Try the middle.',
  knewMore: (value: number) => `${number(value)} was too low, so my secret is more than ${number(value)}.`,
  knewLess: (value: number) => `${number(value)} was too high, so my secret is less than ${number(value)}.`,
  ateOnly: (count: number, of: number) => `I ate only ${number(count)} of ${number(of)} numbers.`,
  halved: 'You cut it in half!',
  tries: (count: number) => plural(count, { one: '# try left.', other: '# tries left.' }),
  jarOnly: (bank: number) => `No tries left. The jar has ${plural(bank, { one: '# spare', other: '# spares' })}.`,
  spareSpent: 'That guess took a spare from the jar.',
  earned: (count: number) => `You earn ${plural(count, { one: '# spare', other: '# spares' })} for the next level.`,
  justInTime: 'Just in time!',
  outOfTries: (secret: number) => `No tries left. My secret was ${number(secret)}.`,
  goodTry: 'Good try! Let’s see how far you got.',
  allFound: 'You found all my secrets!',
  secretWas: (secret: number) => `My secret was ${number(secret)}.`,

  hint: {
    left: (count: number) => plural(count, { one: 'Only # number is left.', other: '# numbers are left.' }),
    last: 'Type it in!',
    nudge: 'Which one is in the middle?',
    more: 'Press Hint again to see it.',
    middle: (guess: number) => `Try ${number(guess)}. It is in the middle.`,
  },

  typed: {
    blank: 'Type a number first.',
    'not-a-number': 'Use only digits, like 7 or 10.',
    decimal: 'Use a whole number, like 4 or 5.',
    negative: 'My secret is never less than 1.',
  } satisfies Record<TypedProblem, string>,
  outOfRange: (max: number) => `Pick a number from 1 to ${number(max)}.`,
  costsNothing: 'That did not use a try.',
});

export type PlayWords = ReturnType<typeof catalogue>;
export const playWords: Catalogue<PlayWords> = catalogue;
