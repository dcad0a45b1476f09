import type { AngleKind, AnglesPuzzle } from '../../../puzzles/angles.ts';

const NAMES: Record<AngleKind, string> = { right: 'a right angle', acute: 'acute', obtuse: 'obtuse' };
const LOOKS: Record<AngleKind, string> = {
  right: 'fits a square corner',
  acute: 'is narrower than a square corner',
  obtuse: 'is wider than a square corner',
};

const sentences = {
  about: {
    name: 'Angles',
    can: 'Tells right, acute and obtuse angles apart, and compares their sizes',
    canAt: {
      easy: 'Knows a right angle, however it is turned',
      medium: 'Tells acute angles from obtuse ones',
      hard: 'Compares angles by how wide they open, not by their arms',
    },
    atHome: 'Fold a scrap of paper twice to make a right angle. Hold it against doors, scissors and clock hands.',
  },
  habits: {
    'swapped-names': 'Sorts narrow angles from wide ones, but has the words “acute” and “obtuse” the wrong way round.',
    'longer-arms': 'Thinks that the angle with the longest lines is the biggest, however little it opens.',
  },
  mistakes: {
    'swapped-names': {
      name: 'Swapped acute and obtuse',
      child: 'Acute is narrow. Obtuse is wide.',
      tip: 'Call out “acute” or “obtuse” and make it with your arms. “A cute little angle” helps it stick.',
    },
    'longer-arms': {
      name: 'Took the longest arms for the biggest angle',
      child: 'Look at how wide it opens.',
      tip: 'Open small scissors wide and big scissors a little. Ask which has turned further.',
    },
  },
  prompt: (ask: AnglesPuzzle['ask']): string =>
    ask === 'biggest' ? 'Press the biggest angle' : `Press every ${ask} angle`,
  onPaper: (ask: AnglesPuzzle['ask']): string =>
    ask === 'biggest' ? 'Circle the biggest angle' : `Circle every ${ask} angle`,
  kinds: { right: 'right angle', acute: 'acute', obtuse: 'obtuse' },
  needOne: 'Press an angle first.',
  six: 'There are six angles, A to F.',
  opens: (degrees: number, first: string, second: string): string =>
    `Opens ${degrees} degrees. Arms of length ${first} and ${second}.`,
  rules: {
    right: 'A right angle is square, like the corner of a book.',
    acute: 'An acute angle is narrower than the corner of a book.',
    obtuse: 'An obtuse angle is wider than the corner of a book.',
    biggest: 'The biggest angle opens widest. Look close to each corner.',
  },
  found: (kind: AngleKind): string => `Each one ${LOOKS[kind]}.`,
  is: (letter: string, kind: AngleKind): string => `Angle ${letter} ${LOOKS[kind]}. It is ${NAMES[kind]}.`,
  isNotRight: (letter: string, kind: AngleKind): string => `Angle ${letter} ${LOOKS[kind]}. It is no right angle.`,
  turned: (letter: string, kind: AngleKind): string =>
    `Turn angle ${letter} and look. Tilted, it is still ${NAMES[kind]}!`,
  widest: (letter: string): string => `Angle ${letter} opens widest. The length of the arms does not matter.`,
  longArms: (letter: string, rival: string): string =>
    `Angle ${letter} just has long arms. Angle ${rival} opens wider. Which is widest?`,
  wider: (letter: string, rival: string): string =>
    `Angle ${rival} opens wider than ${letter}. Which opens widest of all?`,
  why: 'An angle is an amount of turn. Longer arms do not make it bigger.',
};

export type AnglesSentences = typeof sentences;
export const anglesSentences: AnglesSentences = sentences;
