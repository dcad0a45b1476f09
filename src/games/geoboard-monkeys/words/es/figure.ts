import type { Format } from '../../../../text/format.ts';
import type { Side } from '../../rules/figure.ts';
import type { FigureWords } from '../en/figure.ts';
import type { Terms } from '../en/terms.ts';

export function figureWordsFor(format: Format, { a, point, length, area }: Terms): FigureWords {
  const span = ({ from, to }: Side): string => `de ${point(from)} a ${point(to)}`;
  return {
    tooFew: [
      'Pon algunos monos en los árboles.',
      'Un mono marca un punto. Una figura necesita al menos 3.',
      'Dos monos forman una línea recta. Una figura necesita al menos 3.',
    ],
    also: (families) => `También es ${format.list(families.map(a))}.`,
    trapezoidNote: 'Algunos libros no lo cuentan como trapecio, porque tiene 2 pares de lados paralelos.',
    area: (figure) => `Su área es de ${area(figure.area)}.`,
    perimeter: (figure) => `Su perímetro mide ${length(figure.perimeter)} unidades.`,
    side: (side) => `El lado ${span(side)} mide ${length(side.length)}.`,
    parallel: (sides) => `Los lados ${format.list(sides.map(span))} son paralelos.`,
    rightAngles({ rightAngles }) {
      const places = format.list(rightAngles.map(point));
      return rightAngles.length === 1 ? `Hay un ángulo recto en ${places}.` : `Hay ángulos rectos en ${places}.`;
    },
  };
}
