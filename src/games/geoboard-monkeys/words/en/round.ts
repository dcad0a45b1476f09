import type { Point } from '../../rules/board.ts';
import type { Shape } from '../../rules/shapes.ts';
import type { Terms } from './terms.ts';

/** What a round asks for, and what comes of it. */
export interface RoundWords {
  round(round: number): string;
  pinned(monkeys: readonly Point[]): string;
  whatIs(shape: Shape): string;
  /** Goes with the definition, where there is more to know. */
  notes: Partial<Record<Shape, string>>;
  /** Why the shape's near miss is not the shape. */
  nearMisses: Record<Shape, string>;
  roundWon(bananas: number): string;
  monkeyTaken(monkeysLeft: number): string;
  stars(count: number): string;
}

export function roundWordsFor({ a, point }: Terms): RoundWords {
  const anySides = 'Its sides can be any length. It can even have a dent.';
  return {
    round: (round) => `Round ${round} of 11`,
    pinned: (monkeys) => `The monkeys at ${monkeys.map(point).join(' and ')} are pinned. They must be corners.`,
    whatIs: (shape) => `What is ${a(shape)}?`,
    notes: {
      square: 'A right angle is like the corner of a book. A tilted square is still a square.',
      triangle: 'It can be wide, thin or upside down.',
      hexagon: anySides,
      pentagon: anySides,
      octagon: anySides,
      rhombus: 'A square is a special rhombus.',
      parallelogram: 'Rectangles, rhombuses and squares are special parallelograms.',
      trapezoid: `Books disagree on whether a parallelogram is ${a('trapezoid')} too.`,
    },
    nearMisses: {
      square: 'Not a square: its sides are not all equal.',
      triangle: 'Not a triangle: it has 4 sides.',
      hexagon: 'Not a hexagon: it has only 5 sides.',
      pentagon: 'Not a pentagon: one monkey is on a straight side, so it has only 4 corners.',
      octagon: 'Not an octagon: it has only 7 sides.',
      rhombus: 'Not a rhombus: 2 sides are long and 2 are short.',
      parallelogram: 'Not a parallelogram: only one pair of sides is parallel.',
      'isosceles-triangle': 'Not isosceles: no two sides are the same length.',
      'right-triangle': `Not ${a('right-triangle')}: no corner is quite a right angle.`,
      'scalene-triangle': 'Not scalene: 2 sides are the same length.',
      trapezoid: `Not ${a('trapezoid')}: no sides are parallel.`,
    },
    roundWon: (bananas) => `The eagle flies over and sees nothing. You win ${bananas} bananas!`,
    monkeyTaken: (monkeysLeft) => `The eagle carries one monkey away. ${monkeysLeft} monkeys are left.`,
    stars: (count) => `${count} of 3 stars`,
  };
}
