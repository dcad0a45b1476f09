import type { Catalogue } from '../../../../text/format.ts';
import { HOUSES } from '../../rules/street.ts';
import type { SharedSentences } from '../en/shared.ts';

export const words: Catalogue<SharedSentences> = (format) => ({
  reviewTitle: '¿Decisión o suerte?',
  difficulties: {
    easy: { name: 'Fácil', about: `${HOUSES.easy} casas` },
    medium: { name: 'Medio', about: `${HOUSES.medium} casas` },
    hard: { name: 'Difícil', about: `${HOUSES.hard} casas` },
  },
  skill: {
    name: 'Comparar probabilidades',
    about: 'Cuánto se acerca cada decisión a la mejor. La suerte no cuenta.',
  },
  bestMove: (move) => `Mejor jugada: ${move}.`,
  outlooks: {
    all: 'Si sigues con las mejores jugadas, seguro que ganas.',
    nearlyAll: 'Si sigues con las mejores jugadas, ganas casi todas las noches.',
    hardlyAny: 'Está difícil. Ganas menos de 1 noche de cada 10, ¡pero aún se puede!',
    none: 'Esta noche ya no puedes ganar, pero aún puedes sumar puntos.',
    about: (nights) =>
      `Si sigues con las mejores jugadas, ganas más o menos ${format.plural(nights, { one: '# noche', other: '# noches' })} de cada 10.`,
  },
  roles: { label: 'Elige tu bando', 'grinch-heist': 'Robar', 'whoville-guard': 'Vigilar' },
  switchTo: { 'grinch-heist': 'Robar los regalos', 'whoville-guard': 'Vigilar la calle' },
  street: 'La calle',
  yourMoves: 'Tus jugadas',
  news: 'Lo que pasa',
  score: (score) => `Puntos ${format.number(score)}`,
  showAnswer: 'Dímelo',
  logButton: 'Diario',
  logTitle: 'La noche hasta ahora',
  needTwo: 'Elige otra casa más.',
  pickTwo: 'Elige 2 casas',
  pair: (first, second) => `Casas ${first} y ${second}`,
  chance: (count, total) => `${count} de ${total}`,
  endingsSeen: (count, total) => `Finales que has visto: ${count} de ${total}`,
});
