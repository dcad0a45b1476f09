import type { Format } from '../../../../text/format.ts';
import type { Point } from '../../rules/board.ts';
import type { Family } from '../../rules/families.ts';
import type { Figure, Length, Side } from '../../rules/figure.ts';
import type { Shape } from '../../rules/shapes.ts';
import type { Terms } from './terms.ts';

type Points = readonly Point[];

const EXTRAS: Partial<Record<Family, string>> = {
  square: '4 equal sides and 4 right angles',
  rectangle: '4 right angles',
  rhombus: '4 equal sides',
};

function catalogue(format: Format, { a, A, names, point, length, area }: Terms) {
  const { plural } = format;
  const places = (points: Points): string => format.list(points.map(point));
  const span = ({ from, to }: Side): string => `from ${point(from)} to ${point(to)}`;
  return {
    titles: {
      correct: 'The forcefield works!',
      accepted: 'That counts!',
      special: 'A special one! No monkey is lost.',
      close: 'So close!',
      wrong: 'Not yet!',
      size: 'Right shape, wrong size!',
    },
    gist: {
      count: (shape: Shape, wanted: number, placed: number) =>
        `${A(shape)} needs ${wanted} monkeys, and you have ${placed} on the trees.`,
      spareTaken: 'You had one monkey too many. Look at your shape now.',
      flat: (count: number) =>
        plural(count, {
          one: 'This monkey is on a straight side, so it is not a corner.',
          other: 'These monkeys are on straight sides, so they are not corners.',
        }),
      notParallel: 'These sides get closer and closer, so they are not parallel.',
      fourUnequal: (shape: Shape) => `These sides are different lengths, but ${a(shape)} needs 4 equal sides.`,
      noneEqual: 'No sides match, but an isosceles triangle needs 2 equal sides.',
      twoEqual: 'These sides match, but a scalene triangle has no equal sides.',
      noRightAngle: 'The square corner does not fit, so this is not a right angle.',
      area: (built: number, wanted: number) => `Your shape covers ${area(built)}, but it needs to cover ${wanted}.`,
      counts: (built: Family, shape: Shape) => `${A(built)} counts as a special ${names[shape]}.`,
      lean: (built: Family) => `Right angles make this ${a(built)}, so lean it over.`,
      stretch: 'Equal sides make this a rhombus, so make two sides longer.',
      twoPairs: 'Two pairs of sides are parallel, and you need just one pair.',
    },
    built: (family: Family) => `That is ${a(family)}.`,
    builtTilted: (family: Family) => `That is a tilted ${names[family]}.`,
    builtUnfamiliar: {
      quadrilateral: 'That is a quadrilateral: a shape with 4 sides.',
      dart: `That is ${a('dart')}: a kite with a dent.`,
    },
    inLine: 'Your monkeys are all in one straight line.',
    lengths: (lengths: readonly Length[]) => `Your sides measure ${format.list(lengths.map(length))}.`,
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
    hasArea: (built: number) => `Its area is ${area(built)}, just right.`,
    praise: {
      tilted: (shape: Shape) => `Tilted, and still ${a(shape)}!`,
      dented: (shape: Shape) => `Dented, and still ${a(shape)}!`,
      uneven: (shape: Shape) => `Its sides are not all equal, and it is still ${a(shape)}!`,
      also: (family: Family) => `It is ${a(family)} too!`,
    },
    needsMonkeys: (shape: Shape, count: number) => `${A(shape)} needs ${count} monkeys, one on each corner.`,
    monkeysPlaced: (count: number) => `You used ${count}.`,
    flat: (monkeys: Points) =>
      plural(monkeys.length, {
        one: `The monkey at ${places(monkeys)} is on a straight side, so it is not a corner.`,
        other: `The monkeys at ${places(monkeys)} are each on a straight side, so they are not corners.`,
      }),
    needsCorners: (shape: Shape, count: number) => `${A(shape)} has ${count} corners.`,
    cornersBuilt: (count: number) => `Yours has only ${count}.`,
    noCorners: 'A straight line has none.',
    needsOnePair: (shape: Shape) => `${A(shape)} needs a pair of parallel sides.`,
    needsTwoPairs: (shape: Shape) => `${A(shape)} needs 2 pairs of parallel sides.`,
    onePairBuilt: 'Yours has only one parallel pair.',
    noPairBuilt: 'Yours has no parallel sides.',
    needsEqual: (shape: Shape, count: number) => `${A(shape)} needs ${count} sides the same length.`,
    leaningSquare: 'Your 4 sides are equal, but a square needs right angles too.',
    noRightAngle: `${A('right-triangle')} needs a right angle. Your triangle has none.`,
    equalSides: 'A scalene triangle has no equal sides. Two of yours are the same length.',
    wrongArea: (built: number, wanted: number) => `Your shape’s area is ${area(built)}. This round asks for ${wanted}.`,
    special: {
      rhombus: () => 'A square is a special rhombus: it has 4 equal sides, and right angles too.',
      parallelogram: (built: Family) => `${A(built)} is a special parallelogram, with ${EXTRAS[built]}.`,
      trapezoid: () =>
        `It has 2 pairs of parallel sides. Some books call that a special ${names.trapezoid}. Others do not.`,
    },
    advice: {
      add: (count: number) => plural(count, { one: 'Add # more monkey.', other: 'Add # more monkeys.' }),
      remove: (count: number) => plural(count, { one: 'Take # monkey away.', other: 'Take # monkeys away.' }),
      grow: (by: number) => `Make it ${area(by)} bigger.`,
      shrink: (by: number) => `Make it ${area(by)} smaller.`,
      rhombus: 'Now build a rhombus with no right angles.',
      parallelogram: 'Now build one with 2 long sides, 2 short sides and no right angles.',
      trapezoid: 'Now build one with just one pair of parallel sides.',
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
      which: (from: Point) => `Try moving the monkey at ${point(from)}.`,
      move: (from: Point, to: Point) => `Move the monkey at ${point(from)} to ${point(to)}.`,
      add: (to: Point) => `Put a monkey on the tree at ${point(to)}.`,
      remove: (from: Point) => `Take away the monkey at ${point(from)}.`,
    },
    tooFew: [
      'Put some monkeys on the trees.',
      'One monkey marks a point. A shape needs at least 3.',
      'Two monkeys make a straight line. A shape needs at least 3.',
    ],
    also: (families: readonly Family[]) => `It is also ${format.list(families.map(a))}.`,
    trapezoidNote: `Some books do not count it as ${a('trapezoid')}, because it has 2 pairs of parallel sides.`,
    area: (figure: Figure) => `Its area is ${area(figure.area)}.`,
    perimeter: (figure: Figure) => `Its perimeter is ${length(figure.perimeter)} units.`,
    side: (side: Side) => `The side ${span(side)} measures ${length(side.length)}.`,
    parallel: (sides: readonly Side[]) => `The sides ${format.list(sides.map(span))} are parallel.`,
    rightAngles: (corners: Points) =>
      plural(corners.length, {
        one: `There is a right angle at ${places(corners)}.`,
        other: `There are right angles at ${places(corners)}.`,
      }),
    task: (shape: Shape) => `Build ${a(shape)}`,
    narrowTasks: {
      rhombus: 'Build a rhombus that is not a square',
      parallelogram: 'Build a parallelogram that is not a rectangle or a rhombus',
      trapezoid: `Build ${a('trapezoid')} that is not a parallelogram`,
    },
    withArea: (wanted: number) => `with an area of ${area(wanted)}`,
    ending: {
      won: 'The troop is safe!',
      allBuilt: 'You built all 11 shapes.',
      sharing: (monkeys: number) => `Now ${monkeys} monkeys share the bananas.`,
      lost: 'The eagles win this time',
      noOctagon: 'Only 7 monkeys are left, and 7 cannot make an octagon.',
      fiveTaken: 'The eagle has carried off 5 monkeys.',
      built: (count: number) => plural(count, { one: 'You built # shape.', other: 'You built # shapes.' }),
      tryHints: 'Next time, a hint can show you the way.',
    },
  };
}

/** One language's sentences about shapes. Which of them are true is decided in explanation.ts, for every language. */
export type Sentences = ReturnType<typeof catalogue>;
export const sentencesFor: (format: Format, terms: Terms) => Sentences = catalogue;
