import type { Catalogue } from '../../../../../text/format.ts';
import type { MiddleSentences } from '../../puzzles/middle.ts';

export const middle: Catalogue<MiddleSentences> = ({ number }) => ({
  about: {
    name: 'Halfway',
    can: 'Finds the number halfway between two others',
    atHome: 'Pinch a tape measure at two numbers. Guess the middle, then fold the tape to check.',
  },
  mistakes: {
    'half-of-top': {
      name: 'Halving the top number',
      child: 'The biscuit does not start at 0.',
      habit: 'Halves the bigger number, and so says that 10 is halfway from 12 to 20.',
      tip: 'Put a finger on 12 and on 20 on a ruler. Step both inwards until they meet.',
    },
    'half-of-gap': {
      name: 'Stopping at half the distance',
      child: 'Add that half on to the start.',
      habit: 'Halves the distance but does not add it on, and so says that 4 is halfway from 12 to 20.',
      tip: 'Ask whether the answer lies between the two numbers. Then walk that many steps on from the smaller one.',
    },
  },

  prompt: ({ low, high }) => `Bite halfway between ${number(low)} and ${number(high)}.`,
  onPaper: ({ low, high }) => `What is halfway between ${number(low)} and ${number(high)}?`,
  describe: ({ low, high }) => `A long biscuit lies on a ruler, from ${number(low)} to ${number(high)}.`,
  nudge: 'How long is the biscuit? Go half that far from its start.',
  halfOfTop: (answer, { low, high }) =>
    `${number(answer)} is half of ${number(high)}. But the biscuit starts at ${number(low)}.`,
  halfOfGap: (answer, { low }) => `Each half is ${number(answer)} long. Now count that on from ${number(low)}.`,
  missed: (answer) => `A bite at ${number(answer)} leaves the biscuit in one piece!`,
  unequal: (left, right) => `One piece is ${number(left)} long and one is ${number(right)}. Halves must match.`,
  equal: (answer, half) => `A bite at ${number(answer)} makes two halves, each ${number(half)} long.`,
  working: ({ low, high }, half) =>
    `The biscuit is ${number(high - low)} long. Half of that is ${number(half)}, and ${number(low)} + ${number(half)} = ${number(low + half)}.`,
});
