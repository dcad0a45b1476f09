import { setWords } from '../../../../text/en/set.ts';
import type { Catalogue } from '../../../../text/format.ts';
import { type NumberWords, trailWords } from '../puzzles/trail.ts';
import { estimate } from './puzzles/estimate.ts';
import { middle } from './puzzles/middle.ts';
import { mode } from './puzzles/mode.ts';
import { numberLine } from './puzzles/number-line.ts';
import { placeValue } from './puzzles/place-value.ts';

export const words: Catalogue<NumberWords> = (format) =>
  trailWords(format, setWords(format), {
    name: 'Number trail',
    reward: {
      name: 'The robot’s train',
      pieces: [
        'the biscuit wagon',
        'the milk tanker',
        'the flower wagon',
        'the giant strawberry',
        'the balloon wagon',
        'the duck pond',
        'the ice cream wagon',
        'the giraffe',
        'the big drum',
        'the birthday cake',
        'the fish tank',
        'the rocket',
        'the dinosaur',
        'the rainbow',
        'the treasure wagon',
      ],
    },
    keypad: { label: 'Keypad', field: 'Your number', erase: 'Erase' },
    typed: {
      blank: 'Give me a number first.',
      'not-a-number': 'Use only digits, like 7 or 10.',
      decimal: 'Use a whole number, like 4 or 5.',
      negative: 'No number here is less than 0.',
      'too-big': 'That number is too long. Use six digits or fewer.',
    },
    placeValue: placeValue(format),
    numberLine: numberLine(format),
    estimate: estimate(format),
    middle: middle(format),
    mode: mode(format),
  });
