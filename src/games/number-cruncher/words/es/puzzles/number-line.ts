import type { Catalogue } from '../../../../../text/format.ts';
import type { NumberLineSentences } from '../../puzzles/number-line.ts';

export const numberLine: Catalogue<NumberLineSentences> = ({ number, plural }) => ({
  about: {
    name: 'Recta numérica',
    can: 'Averigua cuánto vale cada tramo de una recta numérica y nombra una de sus marcas',
    atHome:
      'Lean juntos una jarra medidora o una báscula. Pregunte cuánto vale un tramo antes de preguntar la cantidad.',
  },
  mistakes: {
    'every-gap-is-one': {
      name: 'Contar cada tramo como uno',
      child: 'Un tramo puede valer más de 1.',
      habit: 'Cuenta de uno en uno en una escala, valgan lo que valgan sus tramos.',
      tip: 'Cuenten de uno en uno en una jarra medidora y vean que no llegan al número siguiente. Prueben de dos en dos, de cinco en cinco y de diez en diez.',
    },
    'counted-ticks': {
      name: 'Contar marcas en vez de tramos',
      child: 'Cuenta los tramos, no los postes.',
      habit: 'Cuenta la primera marca como un paso, y se pasa un tramo.',
      tip: 'Hagan saltar un muñeco por una regla. Cuenten solo cuando cae, nunca donde empieza.',
    },
    'ignored-start': {
      name: 'Olvidar dónde empieza la recta',
      child: 'Mira dónde empieza la vía.',
      habit: 'Lee una recta numérica como si empezara en 0.',
      tip: 'Tape el principio de una cinta métrica. Digan el primer número que se ve y cuenten desde ahí.',
    },
  },

  prompt: '¿En qué número está el vagón?',
  onPaper: '¿Qué número señala la flecha?',
  describe: ({ from, to, gaps, at }) =>
    `Una vía va de ${number(from)} a ${number(to)} en ${number(gaps)} tramos iguales. El vagón está a ${plural(at, { one: '# tramo', other: '# tramos' })} del inicio.`,
  nudge: ({ from, to, gaps }) =>
    `Hay ${number(gaps)} tramos iguales de ${number(from)} a ${number(to)}. ¿Cuánto vale uno?`,
  byOnes: (reached, to) => `De uno en uno llegas a ${number(reached)}, no a ${number(to)}.`,
  oneTooFar: (answer) => `${number(answer)} se pasa un tramo. Cuenta los tramos, no los postes.`,
  startsAt: (from) => `Contaste desde 0. Pero esta vía empieza en ${number(from)}.`,
  offRail: (answer, { from, to }) =>
    `¡${number(answer)} se sale de la vía! Quédate entre ${number(from)} y ${number(to)}.`,
  misses: (answer, isShort) =>
    `${number(answer)} ${isShort ? 'no llega a' : 'se pasa de'} mi vagón. ¿Cuánto vale un tramo?`,
  share: (length, gaps) => `La vía mide ${number(length)}. Repártelo entre sus ${number(gaps)} tramos.`,
  hops: ({ from, at }, step, answer) =>
    `Desde ${number(from)}, con ${plural(at, { one: '# tramo', other: '# tramos' })} de ${number(step)} llegamos a ${number(answer)}.`,
  eachGap: (length, gaps, step) =>
    `La vía mide ${number(length)} y tiene ${number(gaps)} tramos. Cada tramo vale ${number(step)}.`,
});
