import { setWords } from '../../../../text/es/set.ts';
import type { Catalogue } from '../../../../text/format.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { type ChanceWords, trailWords } from '../puzzles/trail.ts';
import { betterSack } from './puzzles/better-sack.ts';
import { count } from './puzzles/count-the-chance.ts';
import { likelihood } from './puzzles/likelihood.ts';
import { nextDraw } from './puzzles/next-draw.ts';
import { paint } from './puzzles/paint-the-wheel.ts';
import { predict } from './puzzles/predict.ts';
import { sack } from './puzzles/sack.ts';

const sentences: Catalogue<TrailSentences> = (format) => ({
  name: 'Sendero del azar',
  reward: {
    name: 'Tu calle de luces',
    pieces: [
      'una farola',
      'otra casa encendida',
      'un reno de luces',
      'una ventana encendida',
      'farolillos de papel',
      'una luna sonriente',
      'una guirnalda de luces',
      'una estrella para el árbol',
      'farolillos voladores',
      'velas en el camino',
      'bastones de caramelo con luz',
      'una estrella fugaz',
      'luces en el árbol',
      'una fogata',
      'la aurora boreal',
      'un farol para el muñeco de nieve',
      'la tercera casa encendida',
      'fuegos artificiales',
    ],
  },
  sack: sack(format),
  likelihood: likelihood(format),
  count: count(format),
  betterSack: betterSack(format),
  paint: paint(format),
  nextDraw: nextDraw(format),
  predict: predict(format),
  mistakes: {
    'fifty-fifty': {
      name: 'Mitad y mitad',
      child: 'Dos clases de cosas no siempre son igual de probables.',
      tip: 'Ponga 9 botones y 1 moneda en un vaso y pregunte si es justo apostar por la moneda. Saquen y devuelvan 20 veces, y anoten.',
    },
    'wrong-part': {
      name: 'Contó lo que no era',
      child: 'Cuenta los regalos, no los calcetines.',
      tip: 'Antes de contar, pida que diga qué gana y que señale cada uno.',
    },
  },
  habits: {
    'fifty-fifty': 'Cree que dos cosas que pueden pasar son siempre igual de probables',
    'wrong-part': 'Calcula lo que pierde cuando se le pregunta por lo que gana',
  },
});

export const words: Catalogue<ChanceWords> = (format) => trailWords(setWords(format), sentences(format));
