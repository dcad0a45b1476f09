import type { Format } from '../../../../text/format.ts';
import type { Point } from '../../rules/board.ts';
import type { Family } from '../../rules/families.ts';
import type { Length } from '../../rules/figure.ts';
import type { Shape } from '../../rules/shapes.ts';

/** The nouns and measures that this game's sentences share. */
export interface Terms {
  /** In lower case, such as "isosceles triangle". */
  names: Record<Family, string>;
  /** "an isosceles triangle" */
  a(family: Family): string;
  /** "An isosceles triangle" */
  A(family: Family): string;
  definitions: Record<Shape, string>;
  point(point: Point): string;
  /** "5" or "about 4.1" */
  length(length: Length): string;
  /** "12 square units" */
  area(area: number): string;
}

export function termsFor(format: Format): Terms {
  const names: Terms['names'] = {
    triangle: 'triangle',
    'right-triangle': format.british ? 'right-angled triangle' : 'right triangle',
    'isosceles-triangle': 'isosceles triangle',
    'scalene-triangle': 'scalene triangle',
    quadrilateral: 'quadrilateral',
    square: 'square',
    rectangle: 'rectangle',
    rhombus: 'rhombus',
    parallelogram: 'parallelogram',
    trapezoid: format.british ? 'trapezium' : 'trapezoid',
    kite: 'kite',
    dart: format.british ? 'arrowhead' : 'dart',
    pentagon: 'pentagon',
    hexagon: 'hexagon',
    heptagon: 'heptagon',
    octagon: 'octagon',
    nonagon: 'nonagon',
    decagon: 'decagon',
    hendecagon: 'hendecagon',
    dodecagon: 'dodecagon',
    polygon: 'polygon',
  };
  const a: Terms['a'] = (family) => `${/^[aeiou]/.test(names[family]) ? 'an' : 'a'} ${names[family]}`;
  const A: Terms['A'] = (family) => `A${a(family).slice(1)}`;
  return {
    names,
    a,
    A,
    definitions: {
      square: 'A square has 4 equal sides and 4 right angles.',
      triangle: 'A triangle has 3 straight sides and 3 corners.',
      hexagon: 'A hexagon has 6 straight sides and 6 corners.',
      pentagon: 'A pentagon has 5 straight sides and 5 corners.',
      octagon: 'An octagon has 8 straight sides and 8 corners.',
      rhombus: 'A rhombus has 4 sides, all the same length.',
      parallelogram: 'A parallelogram has 4 sides, in 2 parallel pairs. Parallel sides run the same way.',
      'isosceles-triangle': 'An isosceles triangle has 2 sides the same length.',
      'right-triangle': `${A('right-triangle')} has one right angle, like the corner of a book.`,
      'scalene-triangle': 'A scalene triangle has 3 sides, all different lengths.',
      trapezoid: `${A('trapezoid')} has 4 sides, and a pair of them are parallel. Parallel sides run the same way.`,
    },
    point: ({ x, y }) => `(${x}, ${y})`,
    length: ({ value, exact }) => (exact ? format.number(value) : `about ${format.number(value)}`),
    area: (area) => format.plural(area, { one: '# square unit', other: '# square units' }),
  };
}
