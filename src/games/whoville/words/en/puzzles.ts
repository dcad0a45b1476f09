import { setWords } from '../../../../text/en/set.ts';
import type { Catalogue, Format } from '../../../../text/format.ts';
import { type ChanceWords, trailWords } from '../puzzles/trail.ts';
import { betterSack } from './puzzles/better-sack.ts';
import { count } from './puzzles/count-the-chance.ts';
import { likelihood } from './puzzles/likelihood.ts';
import { nextDraw } from './puzzles/next-draw.ts';
import { paint } from './puzzles/paint-the-wheel.ts';
import { predict } from './puzzles/predict.ts';
import { sack } from './puzzles/sack.ts';

const sentences = (format: Format) => ({
  name: 'Chance trail',
  reward: {
    name: 'Your street of lights',
    pieces: [
      'a street lamp',
      'a second bright house',
      'a reindeer of lights',
      'a bright window',
      'paper lanterns',
      'a smiling moon',
      'a string of lights',
      'a star for the tree',
      'sky lanterns',
      'candles on the path',
      'glowing candy canes',
      'a shooting star',
      'lights on the tree',
      'a campfire',
      'the northern lights',
      'a lantern for the snowman',
      'a third bright house',
      'fireworks',
    ],
  },
  sack: sack(format),
  likelihood: likelihood(format),
  count: count(format),
  betterSack: betterSack(format),
  paint: paint(format),
  nextDraw: nextDraw(format),
  predict: predict(format),
  // Several skills test these two.
  mistakes: {
    'fifty-fifty': {
      name: 'Fifty-fifty',
      child: 'Two kinds of thing are not always an even chance.',
      tip: 'Put 9 buttons and 1 coin in a cup, and ask if the coin is a fair bet. Draw 20 times, putting each back, and tally.',
    },
    'wrong-part': {
      name: 'Counted the wrong kind',
      child: 'Count the presents, not the socks.',
      tip: 'Before any counting, have them say what wins and point to each one.',
    },
  },
  habits: {
    'fifty-fifty': 'Thinks that any two things that can happen are equally likely',
    'wrong-part': 'Works it out for the losses when asked about the wins',
  },
});

export type TrailSentences = ReturnType<typeof sentences>;

export const words: Catalogue<ChanceWords> = (format) => trailWords(setWords(format), sentences(format));
