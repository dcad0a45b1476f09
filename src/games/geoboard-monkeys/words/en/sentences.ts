import type { Format } from '../../../../text/format.ts';
import type { Family } from '../../rules/families.ts';
import type { Sentences } from '../explanation.ts';
import type { Terms } from './terms.ts';

const EXTRAS: Partial<Record<Family, string>> = {
  square: '4 equal sides and 4 right angles',
  rectangle: '4 right angles',
  rhombus: '4 equal sides',
};

export function sentencesFor(format: Format, { a, A, names, definitions, point, length, area }: Terms): Sentences {
  return {
    titles: {
      correct: 'The forcefield works!',
      accepted: 'That counts!',
      special: 'A special one! No monkey is lost.',
      close: 'So close!',
      wrong: 'Not yet!',
      size: 'Right shape, wrong size!',
    },
    built(family, tilted) {
      if (family === 'quadrilateral') return 'That is a quadrilateral: a shape with 4 sides.';
      if (family === 'dart') return `That is ${a(family)}: a kite with a dent.`;
      return tilted ? `That is a tilted ${names[family]}.` : `That is ${a(family)}.`;
    },
    inLine: 'Your monkeys are all in one straight line.',
    lengths: (lengths) => `Your sides measure ${format.list(lengths.map(length))}.`,
    has: {
      square: 'It has 4 equal sides and 4 right angles.',
      triangle: 'It has 3 sides and 3 corners.',
      hexagon: 'It has 6 sides and 6 corners.',
      pentagon: 'It has 5 sides and 5 corners.',
      octagon: 'It has 8 sides and 8 corners.',
      rhombus: 'All 4 sides are the same length.',
      parallelogram: 'It has 2 pairs of parallel sides.',
      'isosceles-triangle': 'Two of its sides are the same length.',
      'right-triangle': 'One of its corners is a right angle.',
      'scalene-triangle': 'All 3 sides are different lengths.',
      trapezoid: 'It has 4 sides, and one pair is parallel.',
    },
    hasArea: (built) => `Its area is ${area(built)}, just right.`,
    praise: {
      tilted: (shape) => `Tilted, and still ${a(shape)}!`,
      dented: (shape) => `Dented, and still ${a(shape)}!`,
      uneven: (shape) => `Its sides are not all equal, and it is still ${a(shape)}!`,
      also: (family) => `It is ${a(family)} too!`,
    },
    needsMonkeys: (shape, count) => `${A(shape)} needs ${count} monkeys, one on each corner.`,
    monkeysPlaced: (count) => `You used ${count}.`,
    flat(monkeys) {
      const places = format.list(monkeys.map(point));
      return monkeys.length === 1
        ? `The monkey at ${places} is on a straight side, so it is not a corner.`
        : `The monkeys at ${places} are each on a straight side, so they are not corners.`;
    },
    cornersShort: (shape, wanted, built) =>
      built
        ? `${A(shape)} has ${wanted} corners. Yours has only ${built}.`
        : `${A(shape)} has ${wanted} corners. A straight line has none.`,
    notParallel(shape, pairs) {
      const yours = pairs ? 'Yours has only one parallel pair.' : 'Yours has no parallel sides.';
      if (shape === 'trapezoid') return `${A(shape)} needs a pair of parallel sides. ${yours}`;
      if (shape === 'parallelogram') return `A parallelogram needs 2 pairs of parallel sides. ${yours}`;
      return `${A(shape)} needs 4 equal sides, in 2 parallel pairs. ${yours}`;
    },
    unequalSides: (shape) => `${A(shape)} needs ${shape === 'isosceles-triangle' ? 2 : 4} sides the same length.`,
    noRightAngle: (shape) =>
      shape === 'square'
        ? 'Your 4 sides are equal, but a square needs right angles too.'
        : `${A(shape)} needs a right angle. Your triangle has none.`,
    equalSides: 'A scalene triangle has no equal sides. Two of yours are the same length.',
    wrongArea: (built, wanted) => `Your shape’s area is ${area(built)}. This round asks for ${wanted}.`,
    special(shape, built) {
      if (shape === 'rhombus') return 'A square is a special rhombus: it has 4 equal sides, and right angles too.';
      if (shape === 'parallelogram') return `${A(built)} is a special parallelogram, with ${EXTRAS[built]}.`;
      return `It has 2 pairs of parallel sides. Some books call that a special ${names.trapezoid}. Others do not.`;
    },
    advice: {
      add: (count) => format.plural(count, { one: 'Add # more monkey.', other: 'Add # more monkeys.' }),
      remove: (count) => format.plural(count, { one: 'Take # monkey away.', other: 'Take # monkeys away.' }),
      resize: (by) => (by > 0 ? `Make it ${area(by)} bigger.` : `Make it ${area(-by)} smaller.`),
      lessSpecial(shape) {
        if (shape === 'rhombus') return 'Now build a rhombus with no right angles.';
        if (shape === 'trapezoid') return 'Now build one with just one pair of parallel sides.';
        return 'Now build one with 2 long sides, 2 short sides and no right angles.';
      },
      turn: 'Make the forcefield turn at every monkey.',
      onePair: 'Make two sides run the same way, like train tracks.',
      twoPairs: 'Make opposite sides run the same way, like train tracks.',
      fourEqual: 'Make the long sides shorter, or the short sides longer.',
      twoEqual: 'Make one monkey the same distance from the other two.',
      rightAngle: 'Make two sides meet like the corner of a book.',
      noneEqual: 'Move a monkey so that all 3 sides are different.',
    },
    hint: {
      ready: 'Your shape is ready. Generate the forcefield!',
      definition: (shape) => definitions[shape],
      which: (from) => `Try moving the monkey at ${point(from)}.`,
      move: (from, to) => `Move the monkey at ${point(from)} to ${point(to)}.`,
      add: (to) => `Put a monkey on the tree at ${point(to)}.`,
      remove: (from) => `Take away the monkey at ${point(from)}.`,
    },
  };
}
