import type { Catalogue } from '../../../../../text/format.ts';
import type { NumberLineSentences } from '../../puzzles/number-line.ts';

export const numberLine: Catalogue<NumberLineSentences> = ({ number, plural }) => ({
  about: {
    name: 'Number line',
    can: 'Works out what each gap on a number line is worth, and names a mark on it',
    atHome: 'Read a measuring jug or kitchen scales together. Ask what one gap is worth before you ask for the amount.',
  },
  mistakes: {
    'every-gap-is-one': {
      name: 'Counting every gap as one',
      child: 'A gap can be worth more than 1.',
      habit: 'Counts along a scale in ones, whatever its gaps are worth.',
      tip: 'Count along a measuring jug in ones, and see that it misses the next label. Try twos, fives and tens until one fits.',
    },
    'counted-ticks': {
      name: 'Counting marks instead of gaps',
      child: 'Count the gaps, not the posts.',
      habit: 'Counts the first mark as a step, and so lands one gap too far.',
      tip: 'Hop a toy along a ruler. Count only when it lands, and never where it starts.',
    },
    'ignored-start': {
      name: 'Forgetting where the line starts',
      child: 'Look where the rail starts.',
      habit: 'Reads a number line as if it began at 0.',
      tip: 'Cover the first part of a tape measure. Say the first number that shows, and count on from it.',
    },
  },

  prompt: 'What number is the wagon at?',
  onPaper: 'What number is the arrow at?',
  describe: ({ from, to, gaps, at }) =>
    `A rail goes from ${number(from)} to ${number(to)} in ${number(gaps)} equal gaps. The wagon is ${plural(at, { one: '# gap', other: '# gaps' })} along.`,
  nudge: ({ from, to, gaps }) => `${number(gaps)} equal gaps go from ${number(from)} to ${number(to)}. How big is one?`,
  byOnes: (reached, to) => `Counting in ones ends at ${number(reached)}, not ${number(to)}. The gaps are bigger.`,
  oneTooFar: (answer) => `${number(answer)} is one gap too far. Count the gaps, not the posts.`,
  startsAt: (from) => `You counted from 0. But this rail starts at ${number(from)}.`,
  offRail: (answer, { from, to }) =>
    `${number(answer)} is off the rail! Stay between ${number(from)} and ${number(to)}.`,
  misses: (answer, isShort) =>
    `${number(answer)} ${isShort ? 'stops before' : 'rolls past'} my wagon. How big is one gap?`,
  share: (length, gaps) => `The rail is ${number(length)} long. Share that between its ${number(gaps)} gaps.`,
  hops: ({ from, at }, step, answer) =>
    `From ${number(from)}, ${plural(at, { one: '# gap', other: '# gaps' })} of ${number(step)} ${at === 1 ? 'takes' : 'take'} us to ${number(answer)}.`,
  eachGap: (length, gaps, step) =>
    `The rail is ${number(length)} long, with ${number(gaps)} gaps. So each gap is ${number(step)}.`,
});
