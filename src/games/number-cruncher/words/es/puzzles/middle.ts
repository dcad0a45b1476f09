import type { Catalogue } from '../../../../../text/format.ts';
import type { MiddleSentences } from '../../puzzles/middle.ts';

export const middle: Catalogue<MiddleSentences> = ({ number }) => ({
  about: {
    name: 'El medio',
    can: 'Halla el número que está justo en medio de otros dos',
    atHome: 'Sujeten una cinta métrica por dos números. Adivinen el medio y doblen la cinta para comprobarlo.',
  },
  mistakes: {
    'half-of-top': {
      name: 'Tomar la mitad del número mayor',
      child: 'La galleta no empieza en 0.',
      habit: 'Toma la mitad del número mayor: dice que 10 está en medio de 12 y 20.',
      tip: 'Pongan un dedo en el 12 y otro en el 20 de una regla. Acérquenlos paso a paso hasta que se junten.',
    },
    'half-of-gap': {
      name: 'Quedarse en la mitad de la distancia',
      child: 'Suma esa mitad al inicio.',
      habit: 'Halla la mitad de la distancia, pero no la suma: dice que 4 está en medio de 12 y 20.',
      tip: 'Pregunte si la respuesta queda entre los dos números. Luego avancen esos pasos desde el menor.',
    },
  },

  prompt: ({ low, high }) => `Muerde justo en medio de ${number(low)} y ${number(high)}.`,
  onPaper: ({ low, high }) => `¿Qué número está justo en medio de ${number(low)} y ${number(high)}?`,
  describe: ({ low, high }) => `Una galleta larga está sobre una regla, de ${number(low)} a ${number(high)}.`,
  nudge: '¿Cuánto mide la galleta? Avanza la mitad desde su inicio.',
  halfOfTop: (answer, { low, high }) =>
    `${number(answer)} es la mitad de ${number(high)}. Pero la galleta empieza en ${number(low)}.`,
  halfOfGap: (answer, { low }) => `Cada mitad mide ${number(answer)}. Ahora avanza eso desde ${number(low)}.`,
  missed: (answer) => `¡Si muerdo en ${number(answer)}, la galleta queda entera!`,
  unequal: (left, right) => `Un trozo mide ${number(left)} y el otro ${number(right)}. Deben ser iguales.`,
  equal: (answer, half) => `Al morder en ${number(answer)} quedan dos mitades de ${number(half)}.`,
  working: ({ low, high }, half) =>
    `La galleta mide ${number(high - low)}. Su mitad es ${number(half)}, y ${number(low)} + ${number(half)} = ${number(low + half)}.`,
});
