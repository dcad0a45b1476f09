import type { Catalogue, Format } from '../../../../../text/format.ts';

const sentences = ({ number }: Format) => ({
  about: {
    name: 'Best guess',
    can: 'Uses a chance to predict about how often something will happen',
    atHome:
      'Ask how many sixes to expect in 30 rolls of a die. Roll and tally, and talk about why it is near 5 but may not be 5.',
  },
  prompt: {
    sack: (draws: number) => `${number(draws)} draws, each put back. About how many presents?`,
    wheel: (draws: number) => `${number(draws)} spins. About how many presents?`,
  },
  nudge: (total: number, draws: number) =>
    `How many presents in ${number(total)} tries? How many ${number(total)}s make ${number(draws)}?`,
  field: (draws: number) => `Presents out of ${number(draws)}`,
  slider: 'Slide to your guess',
  tooMany: (draws: number) => `There are only ${number(draws)} tries.`,
  right: (presents: number, total: number, best: number, draws: number) =>
    `${number(presents)} in every ${number(total)} makes about ${number(best)} in ${number(draws)}.`,
  spotOn: 'He got just that!',
  near: (wins: number) => `He got ${number(wins)}, which is near.`,
  far: (wins: number) => `He got ${number(wins)} this time. That is just luck!`,
  lucky: (wins: number) => `By luck he got ${number(wins)} this time.`,
  wrong: {
    'fifty-fifty': 'That is half the tries. But are half the things presents?',
    'gave-the-count': 'That is how many you can see. Each can win again and again.',
    'wrong-part': 'That is how many socks to expect. He wants presents!',
  },
  tooHigh: 'That guess is too high for this share of presents.',
  tooLow: 'That guess is too low for this share of presents.',
  why: (draws: number, groups: number, total: number) =>
    `${number(draws)} tries make ${number(groups)} groups of ${number(total)}. Expect each thing about once in a group.`,
  mistakes: {
    'gave-the-count': {
      name: 'Gave the count',
      child: 'A thing that is put back can come out again.',
      tip: 'Put 1 coin and 1 button in a cup. Draw 10 times, putting each back. How often did that one coin come out?',
    },
  },
  habits: { 'gave-the-count': 'Expects as many wins as there are prizes in the bag, however many draws there are' },
});

export type PredictSentences = ReturnType<typeof sentences>;

export const predict: Catalogue<PredictSentences> = sentences;
