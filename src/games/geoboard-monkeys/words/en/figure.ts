import type { Format } from '../../../../text/format.ts';
import type { Family } from '../../rules/families.ts';
import type { Figure, Side } from '../../rules/figure.ts';
import type { Terms } from './terms.ts';

/** Sentences about any figure, whatever was asked for. */
export interface FigureWords {
  /** For a figure of fewer than three monkeys, by how many. */
  tooFew: readonly [string, string, string];
  /** The families after the first. */
  also(families: readonly Family[]): string;
  /** Books disagree, so this follows wherever a parallelogram is called a trapezoid. */
  trapezoidNote: string;
  area(figure: Figure): string;
  perimeter(figure: Figure): string;
  /** A side and its length, for players who cannot see the marks. */
  side(side: Side): string;
  parallel(sides: readonly Side[]): string;
  rightAngles(figure: Figure): string;
}

export function figureWordsFor(format: Format, { a, point, length, area }: Terms): FigureWords {
  const span = ({ from, to }: Side): string => `from ${point(from)} to ${point(to)}`;
  return {
    tooFew: [
      'Put some monkeys on the trees.',
      'One monkey marks a point. A shape needs at least 3.',
      'Two monkeys make a straight line. A shape needs at least 3.',
    ],
    also: (families) => `It is also ${format.list(families.map(a))}.`,
    trapezoidNote: `Some books do not count it as ${a('trapezoid')}, because it has 2 pairs of parallel sides.`,
    area: (figure) => `Its area is ${area(figure.area)}.`,
    perimeter: (figure) => `Its perimeter is ${length(figure.perimeter)} units.`,
    side: (side) => `The side ${span(side)} measures ${length(side.length)}.`,
    parallel: (sides) => `The sides ${format.list(sides.map(span))} are parallel.`,
    rightAngles({ rightAngles }) {
      const places = format.list(rightAngles.map(point));
      return rightAngles.length === 1 ? `There is a right angle at ${places}.` : `There are right angles at ${places}.`;
    },
  };
}
