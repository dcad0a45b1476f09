import type { Catalogue } from '../../../../../text/format.ts';
import type { ModeSentences } from '../../puzzles/mode.ts';

export const mode: Catalogue<ModeSentences> = ({ number, plural }) => ({
  about: {
    name: 'Mode',
    can: 'Finds the number that comes up most often in a list',
    atHome: 'Roll a die 15 times, and stack a brick by each number rolled. Ask which number has the tallest tower.',
  },
  mistakes: {
    'gave-the-count': {
      name: 'Giving how many times',
      child: 'The mode is the number on the biscuits.',
      habit: 'Finds the commonest number, but answers with how many times it came up.',
      tip: 'Sort socks into piles. Ask two questions: which kind is there most of, and how many of those are there?',
    },
    'picked-biggest': {
      name: 'Picking the biggest number',
      child: 'Look for the tallest tower, not the biggest number.',
      habit: 'Takes “most” to mean the biggest number, instead of the commonest.',
      tip: 'Lay out the cards 2, 2, 2 and 9. Ask which is biggest, and then which comes up most often.',
    },
  },

  prompt: 'Find the mode: which number comes up most?',
  describe: (count, numbers) => `${number(count)} biscuits have these numbers: ${numbers}.`,
  stack: 'Stack',
  spread: 'Spread out',
  tower: ({ value, count }) =>
    `${number(value)}: a tower of ${plural(count, { one: '# biscuit', other: '# biscuits' })}`,
  nudge: 'I stacked the ones that match. Which tower is tallest?',
  meaning: 'The mode is the number that comes up most often. It makes the tallest tower.',
  howMany: (answer) => `The tallest tower is ${number(answer)} high. What number is on its biscuits?`,
  biggest: ({ value }) => `${number(value)} is the biggest number. But its tower is not the tallest.`,
  shorter: ({ value, count }) =>
    `${number(value)} comes up ${plural(count, { one: 'once', other: '# times' })}. Another tower is taller.`,
  absent: (answer) => `No biscuit has ${number(answer)} on it. Find the tallest tower.`,
  tallest: ({ value, count }) => `${number(value)} comes up most: ${number(count)} times. It is the mode!`,
});
