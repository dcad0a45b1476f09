import type { Catalogue } from '../../../../../text/format.ts';
import type { CountSentences } from '../../en/puzzles/count-the-chance.ts';

export const count: Catalogue<CountSentences> = ({ number, plural }) => ({
  about: {
    name: 'Cuéntalo',
    can: 'Da una probabilidad como parte del total, por ejemplo 3 de 8',
    atHome:
      'Eche unas monedas. Pregunte la probabilidad de elegir una que muestre cara: ¿cuántas caras, de cuántas monedas?',
  },
  prompt: {
    sack: 'Saca una cosa. ¿Qué probabilidad hay de regalo?',
    wheel: 'Gira una vez. ¿Qué probabilidad hay de regalo?',
    footprints: 'Elige una huella. ¿Qué probabilidad hay de regalo?',
  },
  nudge: 'Cuenta las formas de sacar un regalo. Luego cuéntalas todas.',
  wins: 'Formas de ganar',
  outOf: 'de',
  needBoth: 'Hacen falta dos números. Llena las dos casillas.',
  outOfNone: 'Una probabilidad no puede ser de un total de 0.',
  right: (presents, total) =>
    `Hay ${number(total)} formas en total, y ${plural(presents, { one: '# da', other: '# dan' })} un regalo.`,
  equal: (given, counted) => `${given} es la misma parte que ${counted}.`,
  wrong: {
    'part-to-part': 'Eso es regalos contra calcetines. El segundo número lo cuenta todo.',
    'fifty-fifty': 'Eso es la mitad. Pero ¿hay tantos regalos como calcetines?',
    'wrong-part': 'Esa es la probabilidad de un calcetín. ¡Él quiere un regalo!',
  },
  overOne: 'No puede haber más formas de ganar que formas en total.',
  tooBig: (given) => `${given} es una parte muy grande. Cuenta otra vez.`,
  tooSmall: (given) => `${given} es una parte muy pequeña. Cuenta otra vez.`,
  why: 'Una probabilidad son las formas de ganar, de entre todas las que hay.',
  mistakes: {
    'part-to-part': {
      name: 'Parte contra parte',
      child: 'El segundo número lo cuenta todo, también los regalos.',
      tip: 'Ponga 2 cucharas y 3 tenedores. Pida que toque todo lo que podría salir. Es 2 de 5, y no 2 de 3.',
    },
  },
  habits: { 'part-to-part': 'Compara lo que gana con lo que pierde, y no con el total' },
});
