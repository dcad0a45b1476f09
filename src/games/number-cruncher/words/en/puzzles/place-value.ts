import type { Catalogue } from '../../../../../text/format.ts';
import type { PlaceValueSentences } from '../../puzzles/place-value.ts';

export const placeValue: Catalogue<PlaceValueSentences> = ({ number, plural }) => ({
  about: {
    name: 'Place value',
    can: 'Reads hundreds, tens and ones as one number, even with a place empty or overfull',
    canAt: {
      easy: 'Reads hundreds, tens and ones as one number, even with a place empty',
      medium: 'Reads numbers into the thousands, with a place empty or out of order',
    },
    atHome:
      'Bundle straws or pasta in tens. Lay out some bundles and loose ones in any order, and ask how many there are.',
  },
  mistakes: {
    'dropped-zero': {
      name: 'Leaving out a zero',
      child: 'An empty place needs a 0.',
      habit: 'Leaves out the zero for an empty place, so 3 hundreds and 5 ones become 35.',
      tip: 'Draw columns for hundreds, tens and ones. Build 35 and 305 in them, and ask what the 0 is for.',
    },
    'wrong-order': {
      name: 'Writing digits in the order seen',
      child: 'Start with the biggest, and end with the singles.',
      habit: 'Writes the counts in the order they come, so 4 ones and 2 tens become 42.',
      tip: 'Say “4 ones and 2 tens”, and have them sort real things into columns before they write.',
    },
    'no-exchange': {
      name: 'Not exchanging ten for one',
      child: 'Ten of one size pack into one of the next.',
      habit: 'Puts two digits in one place, so 2 tens and 14 ones become 214.',
      tip: 'Count out 14 straws beside 2 bundles of ten. Tie up a new bundle together, and count again.',
    },
    'added-counts': {
      name: 'Adding the counts',
      child: 'A box holds many biscuits. Count what is inside.',
      habit: 'Counts every box or pack as one, so 3 hundreds and 5 ones become 8.',
      tip: 'Open a bundle of ten and count what is in it. Then count bundles aloud: ten, twenty, thirty.',
    },
  },

  prompt: 'How many biscuits in all?',
  goods: ({ count, unit }) =>
    plural(
      count,
      {
        1000: { one: '# crate', other: '# crates' },
        100: { one: '# box', other: '# boxes' },
        10: { one: '# pack', other: '# packs' },
        1: { one: '# single', other: '# singles' },
      }[unit],
    ),
  sized: (goods, unit) => `${goods} of ${number(unit)}`,
  unpack: (goods) => `${goods}: look inside`,
  holds: (one, ten) => `${one} holds ${ten}.`,
  nudge: 'Count the biscuits inside each kind. Then add them up.',
  nothing: 'no biscuits',
  onlyMakes: (answer, goods) => `${number(answer)} is ${goods}.`,
  noneOf: {
    1000: 'There are no crates.',
    100: 'There are no boxes. A 0 keeps the hundreds place.',
    10: 'There are no packs. A 0 keeps the tens place.',
    1: 'There are no singles. A 0 keeps the ones place.',
  },
  inOrder: 'Sort them first. The biggest go first, and singles go last.',
  packInto: (ten, one) => `${ten} fill ${one}. Each place takes just one digit.`,
  notOne: (one, unit) => `${one} is not 1 biscuit. It holds ${number(unit)}!`,
  compare: (answer, isTooFew) => `I built your ${number(answer)}. That is too ${isTooFew ? 'few' : 'many'} biscuits.`,
  total: (sum, total) => `${sum} makes ${number(total)} biscuits.`,
});
