import type { Format } from '../../../../text/format.ts';
import type { Terms } from '../en/terms.ts';

const names: Terms['names'] = {
  triangle: 'triángulo',
  'right-triangle': 'triángulo rectángulo',
  'isosceles-triangle': 'triángulo isósceles',
  'scalene-triangle': 'triángulo escaleno',
  quadrilateral: 'cuadrilátero',
  square: 'cuadrado',
  rectangle: 'rectángulo',
  rhombus: 'rombo',
  parallelogram: 'paralelogramo',
  trapezoid: 'trapecio',
  kite: 'cometa',
  dart: 'punta de flecha',
  pentagon: 'pentágono',
  hexagon: 'hexágono',
  heptagon: 'heptágono',
  octagon: 'octágono',
  nonagon: 'eneágono',
  decagon: 'decágono',
  hendecagon: 'endecágono',
  dodecagon: 'dodecágono',
  polygon: 'polígono',
};

const a: Terms['a'] = (family) => `${family === 'kite' || family === 'dart' ? 'una' : 'un'} ${names[family]}`;

export function termsFor(format: Format): Terms {
  return {
    names,
    a,
    A: (family) => `U${a(family).slice(1)}`,
    definitions: {
      square: 'Un cuadrado tiene 4 lados iguales y 4 ángulos rectos.',
      triangle: 'Un triángulo tiene 3 lados rectos y 3 esquinas.',
      hexagon: 'Un hexágono tiene 6 lados rectos y 6 esquinas.',
      pentagon: 'Un pentágono tiene 5 lados rectos y 5 esquinas.',
      octagon: 'Un octágono tiene 8 lados rectos y 8 esquinas.',
      rhombus: 'Un rombo tiene 4 lados, y todos miden lo mismo.',
      parallelogram:
        'Un paralelogramo tiene 4 lados, en 2 pares paralelos. Los lados paralelos van en la misma dirección.',
      'isosceles-triangle': 'Un triángulo isósceles tiene 2 lados que miden lo mismo.',
      'right-triangle': 'Un triángulo rectángulo tiene un ángulo recto, como la esquina de un libro.',
      'scalene-triangle': 'Un triángulo escaleno tiene 3 lados, todos de distinta medida.',
      trapezoid: 'Un trapecio tiene 4 lados, y dos de ellos son paralelos: van en la misma dirección.',
    },
    point: ({ x, y }) => `(${x}, ${y})`,
    length: ({ value, exact }) => (exact ? format.number(value) : `cerca de ${format.number(value)}`),
    area: (area) => format.plural(area, { one: '# unidad cuadrada', other: '# unidades cuadradas' }),
  };
}
