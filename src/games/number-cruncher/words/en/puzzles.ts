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
        'the duck pond',
        'the fish tank',
        'the milk tanker',
        'the ice cream wagon',
        'the rocket',
        'the flower wagon',
        'the giraffe',
        'the dinosaur',
        'the giant strawberry',
        'the big drum',
        'the rainbow',
        'the balloon wagon',
        'the birthday cake',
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
