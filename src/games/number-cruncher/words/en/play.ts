import type { Catalogue, Format } from '../../../../text/format.ts';
import type { TypedProblem } from '../../rules/typed-number.ts';
import type { Answer, Bounds, CruncherView, Guess, TrackSolved } from '../../rules/types.ts';

/** What a guess says on its track, in two short lines. */
const answers: Record<Answer, readonly [string, string]> = {
  'too-low': ['Too low.', 'Go higher.'],
  'too-high': ['Too high.', 'Go lower.'],
  correct: ['Right!', 'You got it!'],
};

const catalogue = ({ number, plural }: Format) => ({
  number: (value: number) => number(value),
  range: ({ low, high }: Bounds) => `${number(low)}–${number(high)}`,
  finishLine: { label: 'How far?', endless: 'Climb as far as you can', threeLevels: 'Three levels' },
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

  answers,
  tracks: 'Tracks',
  trackSign: 'Track',
  track: (track: number) => `Track ${number(track)}`,
  trackWaiting: 'Not started yet.',
  tryNumber: (count: number) => `Try ${number(count)}`,
  spare: 'Spare',
  paidBySpare: 'It took a spare.',
  /** Which try comes next. */
  turn: ({ track, tries, triesLeft }: CruncherView) =>
    triesLeft > 0
      ? `Track ${number(track)} · try ${number(tries - triesLeft + 1)} of ${number(tries)}`
      : `Track ${number(track)} · spares only`,

  levelStart: ({ level, tracks }: CruncherView) =>
    `Level ${number(level)}! I have ${number(tracks.length)} secret numbers.`,
  trackStart: ({ track, max }: CruncherView) => `Track ${number(track)}: my secret is from 1 to ${number(max)}.`,
  answer: ({ value, answer }: Guess) =>
    ({
      'too-low': `${number(value)} is too low. Go higher!`,
      'too-high': `${number(value)} is too high. Go lower!`,
      correct: `Yes! My secret is ${number(value)}!`,
    })[answer],
  bounds: ({ low, high }: Bounds) =>
    [`Only ${number(low)} is left.`, `My secret is ${number(low)} or ${number(high)}.`][high - low] ??
    `My secret is from ${number(low)} to ${number(high)}.`,
  crunched: (count: number) => plural(count, { one: 'Crunch! I ate # number.', other: 'Crunch! I ate # numbers.' }),
  halved: 'You cut it in half!',
  triesLeft: ({ triesLeft, bank }: CruncherView) =>
    triesLeft > 0
      ? plural(triesLeft, { one: '# try left.', other: '# tries left.' })
      : plural(bank, { one: 'No tries left. The jar has # spare.', other: 'No tries left. The jar has # spares.' }),
  spareSpent: 'That guess took a spare from the jar.',
  sparesEarned: ({ spares }: TrackSolved) =>
    spares > 0
      ? plural(spares, { one: 'You earn # spare for the next level.', other: 'You earn # spares for the next level.' })
      : 'Just in time!',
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
