import type { Catalogue, Format } from '../../../../../text/format.ts';

const sentences = ({ number, plural }: Format) => ({
  about: {
    name: 'Count it',
    can: 'Gives a chance as a part of the whole, such as 3 out of 8',
    atHome:
      'Tip out a few coins. Ask for the chance of picking one that shows heads: how many heads, out of how many coins?',
  },
  prompt: {
    sack: 'He draws once. What is the chance of a present?',
    wheel: 'He spins once. What is the chance of a present?',
    footprints: 'He picks one footprint. What is the chance of a present?',
  },
  nudge: 'Count the ways to get a present. Then count all the ways.',
  wins: 'Ways to win',
  outOf: 'out of',
  needBoth: 'A chance needs two numbers. Fill both boxes.',
  outOfNone: 'A chance cannot be out of 0.',
  right: (presents: number, total: number) =>
    `There are ${number(total)} ways in all, and ${plural(presents, { one: '# gets', other: '# get' })} a present.`,
  equal: (given: string, counted: string) => `${given} is the same share as ${counted}.`,
  wrong: {
    'part-to-part': 'That is presents against socks. “Out of” counts them all together.',
    'fifty-fifty': 'That is half. But is there the same number of each?',
    'wrong-part': 'That is the chance of a sock. He wants a present!',
  },
  overOne: 'There cannot be more ways to win than ways in all.',
  tooBig: (given: string) => `${given} is too big a share. Count again.`,
  tooSmall: (given: string) => `${given} is too small a share. Count again.`,
  why: 'A chance is the ways to win, out of all the ways that it can go.',
  mistakes: {
    'part-to-part': {
      name: 'Part against part',
      child: '“Out of” counts everything, the presents too.',
      tip: 'Lay out 2 spoons and 3 forks. Have them touch everything that could be picked. It is 2 out of 5, not 2 out of 3.',
    },
  },
  habits: { 'part-to-part': 'Gives the wins out of the losses, and not out of everything' },
});

export type CountSentences = ReturnType<typeof sentences>;

export const count: Catalogue<CountSentences> = sentences;
