import type { Format } from '../../../../../text/format.ts';
import type { SpotShape } from '../../../puzzles/likeness.ts';
import type { SpotSentences } from '../../en/puzzles/spot.ts';
import type { Terms } from '../../en/terms.ts';

const HAS: Record<SpotShape, string> = {
  triangle: '3 lados rectos',
  'right-triangle': '3 lados y un ángulo recto',
  'isosceles-triangle': '3 lados, 2 de ellos iguales',
  'scalene-triangle': '3 lados, todos distintos',
  square: '4 lados iguales y 4 ángulos rectos',
  rectangle: '4 lados y 4 ángulos rectos',
  rhombus: '4 lados iguales',
  parallelogram: '4 lados, en 2 pares paralelos',
  trapezoid: '4 lados, con un par paralelo',
  kite: '2 pares de lados iguales que se tocan',
  pentagon: '5 lados rectos',
  hexagon: '6 lados rectos',
  heptagon: '7 lados rectos',
  octagon: '8 lados rectos',
};

export const spotSentences = ({ plural, list }: Format, { names, a, A }: Terms): SpotSentences => ({
  about: {
    name: 'Descubre',
    can: 'Reconoce una figura por sus lados y esquinas, aunque esté girada',
    canAt: {
      easy: 'Reconoce triángulos, cuadrados y rectángulos, aunque estén girados',
    },
    atHome: 'Busquen una figura por la casa. Cada vez que la encuentren, cuenten los lados y revisen las esquinas.',
  },
  habits: {
    'upright-only': 'Reconoce una figura o un ángulo cuando está derecho, pero no cuando está inclinado.',
    'special-left-out': 'Deja fuera los casos especiales, como los cuadrados cuando se piden rectángulos.',
    'dents-left-out': 'Cree que una figura con un entrante no puede ser un pentágono, un hexágono u otro polígono.',
    'looks-close': 'Se guía por el aspecto general, y elige figuras que solo se parecen.',
  },
  mistakes: {
    'upright-only': {
      name: 'Dejó fuera lo inclinado',
      child: 'Aunque gire, sigue siendo lo mismo.',
      tip: 'Recorten un cuadrado y gírenlo despacio. Pregunte qué cambió, y comparen sus esquinas con las de un libro.',
    },
    'special-left-out': {
      name: 'Dejó fuera casos especiales, como los cuadrados',
      child: 'Una figura puede tener más de un nombre.',
      tip: 'Anoten qué necesita un rectángulo: cuatro lados y cuatro ángulos rectos. Compruébenlo en una baldosa cuadrada.',
    },
    'dents-left-out': {
      name: 'Dejó fuera las figuras con entrantes',
      child: 'Un entrante no importa. Cuenta los lados.',
      tip: 'Formen un hexágono con seis lápices. Empujen una esquina hacia dentro y cuenten los lados otra vez.',
    },
    'looks-close': {
      name: 'Eligió figuras que solo se parecen',
      child: 'Revisa cada lado y cada esquina.',
      tip: 'Comprueben cosas que parecen cuadradas: las esquinas con una hoja de papel y los lados con un hilo.',
    },
  },
  prompt: (shape) => `Pulsa cada ${names[shape]}`,
  onPaper: (shape) => `Rodea cada ${names[shape]}`,
  needOne: 'Primero pulsa uno o más.',
  letters: (letters) => list(letters),
  six: 'Hay seis escudos, de la A a la F.',
  sides: (lengths) => `${lengths.length} lados, que miden ${list(lengths)}.`,
  rightAngles: (count) => plural(count, { one: '# ángulo recto.', other: '# ángulos rectos.' }),
  parallel: (count) => plural(count, { one: '# grupo de lados paralelos.', other: '# grupos de lados paralelos.' }),
  dents: (count) => plural(count, { one: '# esquina hacia dentro.', other: '# esquinas hacia dentro.' }),
  tilted: 'Está inclinado.',
  rule: (shape) => `${A(shape)} tiene ${HAS[shape]}.`,
  found: (shape) => `Cada figura tiene ${HAS[shape]}.`,
  turned: (letter, shape) => `Gira la figura ${letter}. ¡Inclinada, sigue siendo ${a(shape)}!`,
  special: (letter, shape) => `La figura ${letter} tiene ${HAS[shape]}. ¡También vale!`,
  dented: (letter, shape) => `La figura ${letter} tiene ${HAS[shape]}. ¡Un entrante no importa!`,
  missed: (letter, shape) => `¡Mira! La figura ${letter} tiene ${HAS[shape]}.`,
  not: {
    count: (letter, shape, sides) => `La figura ${letter} tiene ${sides} lados. No es ${a(shape)}.`,
    corner: (letter, shape) => `Ese ángulo no es recto. La figura ${letter} no es ${a(shape)}.`,
    lengths: (letter, shape) => `Esos lados no son iguales. La figura ${letter} no es ${a(shape)}.`,
    parallel: (letter) => `Esos lados de la figura ${letter} se juntarían. No son paralelos.`,
  },
  none: {
    'right-triangle': (letter) => `La figura ${letter} no tiene ángulo recto. Ese es el más parecido.`,
    'isosceles-triangle': (letter) => `La figura ${letter} no tiene lados iguales. Esos son los más parecidos.`,
    'scalene-triangle': (letter) => `La figura ${letter} tiene 2 lados iguales. No es un triángulo escaleno.`,
    trapezoid: (letter) => `La figura ${letter} no tiene lados paralelos. Los dos pares se juntarían.`,
  },
  whyNames: 'Una figura puede tener más de un nombre, igual que un cachorro también es un perro.',
  why: 'No importa su tamaño ni cómo esté girada.',
});
