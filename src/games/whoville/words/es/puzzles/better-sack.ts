import type { Catalogue } from '../../../../../text/format.ts';
import type { BetterSackSentences } from '../../en/puzzles/better-sack.ts';

export const betterSack: Catalogue<BetterSackSentences> = () => ({
  about: {
    name: 'El mejor saco',
    can: 'Compara probabilidades por su proporción, aunque los totales sean distintos',
    canAt: {
      easy: 'Elige la mejor probabilidad cuando los totales son iguales',
    },
    atHome: 'Llene un vaso con 2 pasas y 1 botón, y otro con 3 pasas y 5 botones. ¿De cuál conviene sacar sin mirar?',
  },
  prompt: '¿En qué saco es más probable un regalo?',
  nudge: 'Mira también los calcetines. ¿En qué saco ocupan más parte los regalos?',
  sack: (letter) => `Saco ${letter}`,
  holds: (sack, things) => `${sack}: ${things}.`,
  fromEach: (draws) => `${draws} con cada saco`,
  right: (chance) => `${chance} es la parte de regalos más grande.`,
  wrong: {
    'most-presents': 'Tiene más regalos, pero también muchos calcetines. Compara las partes.',
    'fewest-socks': 'Tiene menos calcetines, pero también pocos regalos. Compara las partes.',
  },
  other: 'Otro saco tiene una parte mayor de regalos. Mira tras la línea.',
  why: 'Todas las filas miden lo mismo. Cuanto más lejos llegan los regalos, más probable es sacar uno.',
  mistakes: {
    'most-presents': {
      name: 'Más regalos',
      child: 'Más regalos no siempre es más probabilidad.',
      tip: 'Ofrezca dos bolsas: 2 premios entre 3 cosas, o 5 entre 20. Saquen y devuelvan 10 veces en cada una, y anoten.',
    },
    'fewest-socks': {
      name: 'Menos calcetines',
      child: 'Menos calcetines no siempre es más probabilidad.',
      tip: 'Ofrezca dos bolsas: 1 premio con 1 botón, u 8 premios con 2 botones. Pregunte en cuál son más de la mitad.',
    },
  },
  habits: {
    'most-presents': 'Elige donde hay más premios, sin mirar cuántos fallos hay',
    'fewest-socks': 'Elige donde hay menos fallos, sin mirar cuántos premios hay',
  },
});
