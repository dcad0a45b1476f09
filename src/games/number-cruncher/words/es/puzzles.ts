import { setWords } from '../../../../text/es/set.ts';
import type { Catalogue } from '../../../../text/format.ts';
import { type NumberWords, trailWords } from '../puzzles/trail.ts';
import { estimate } from './puzzles/estimate.ts';
import { middle } from './puzzles/middle.ts';
import { mode } from './puzzles/mode.ts';
import { numberLine } from './puzzles/number-line.ts';
import { placeValue } from './puzzles/place-value.ts';

export const words: Catalogue<NumberWords> = (format) =>
  trailWords(format, setWords(format), {
    name: 'Sendero de los números',
    reward: {
      name: 'El tren del robot',
      pieces: [
        'el vagón de galletas',
        'el estanque del pato',
        'la pecera',
        'el tanque de leche',
        'el vagón de helados',
        'el cohete',
        'el vagón de flores',
        'la jirafa',
        'el dinosaurio',
        'la fresa gigante',
        'el gran tambor',
        'el arcoíris',
        'el vagón de globos',
        'el pastel de cumpleaños',
        'el vagón del tesoro',
      ],
    },
    keypad: { label: 'Teclado', field: 'Tu número', erase: 'Borrar' },
    typed: {
      blank: 'Primero dame un número.',
      'not-a-number': 'Usa solo cifras, como 7 o 10.',
      decimal: 'Usa un número entero, como 4 o 5.',
      negative: 'Aquí ningún número es menor que 0.',
      'too-big': 'Ese número es muy largo. Usa seis cifras o menos.',
    },
    placeValue: placeValue(format),
    numberLine: numberLine(format),
    estimate: estimate(format),
    middle: middle(format),
    mode: mode(format),
  });
