import type { Catalogue } from '../../../../../text/format.ts';
import type { ModeSentences } from '../../puzzles/mode.ts';

export const mode: Catalogue<ModeSentences> = ({ number, plural }) => ({
  about: {
    name: 'La moda',
    can: 'Halla el número que más se repite en una lista',
    atHome:
      'Tiren un dado 15 veces y apilen un bloque junto a cada número que salga. Pregunte qué número tiene la torre más alta.',
  },
  mistakes: {
    'gave-the-count': {
      name: 'Decir cuántas veces sale',
      child: 'La moda es el número de las galletas.',
      habit: 'Halla el número que más se repite, pero responde cuántas veces sale.',
      tip: 'Separen calcetines en montones. Haga dos preguntas: ¿de cuáles hay más?, y ¿cuántos hay de esos?',
    },
    'picked-biggest': {
      name: 'Elegir el número mayor',
      child: 'Busca la torre más alta, no el número mayor.',
      habit: 'Elige el número mayor en vez del que más se repite.',
      tip: 'Ponga las cartas 2, 2, 2 y 9. Pregunte cuál es la mayor, y luego cuál se repite más.',
    },
  },

  prompt: 'Halla la moda: ¿qué número se repite más?',
  describe: (count, numbers) => `${number(count)} galletas tienen estos números: ${numbers}.`,
  stack: 'Apilar',
  spread: 'Esparcir',
  tower: ({ value, count }) =>
    `${number(value)}: una torre de ${plural(count, { one: '# galleta', other: '# galletas' })}`,
  nudge: 'Apilé las que son iguales. ¿Qué torre es la más alta?',
  meaning: 'La moda es el número que más se repite. Forma la torre más alta.',
  howMany: (answer) => `La torre más alta tiene ${number(answer)} galletas. ¿Qué número llevan?`,
  biggest: ({ value }) => `${number(value)} es el número mayor. Pero su torre no es la más alta.`,
  shorter: ({ value, count }) =>
    `El ${number(value)} sale ${plural(count, { one: 'una vez', other: '# veces' })}. Hay una torre más alta.`,
  absent: (answer) => `Ninguna galleta lleva el ${number(answer)}. Busca la torre más alta.`,
  tallest: ({ value, count }) => `El ${number(value)} sale más: ${number(count)} veces. ¡Es la moda!`,
});
