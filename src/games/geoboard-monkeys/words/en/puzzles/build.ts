import type { Format } from '../../../../../text/format.ts';
import type { BuildShape } from '../../../puzzles/build.ts';
import type { Family } from '../../../rules/families.ts';
import type { Terms } from '../terms.ts';

const sentences = ({ plural }: Format, { a, A, names }: Terms) => ({
  about: {
    name: 'Build it',
    can: 'Finishes a named shape from some of its corners, even when it is tilted',
    canAt: {
      easy: 'Finds the last corner of a named shape',
      medium: 'Finishes a named shape from two of its corners',
    },
    atHome: 'Put two coins on squared paper. Ask for two more to make a square, then a kite, then a rhombus.',
  },
  habits: {
    'special-case': 'Builds a special kind, such as a square, when asked for a shape that is not one.',
  },
  mistakes: {
    'special-case': {
      name: 'Built a special kind',
      child: 'That is a special kind. Build an ordinary one.',
      tip: 'Make a square from four straws and push it over. Ask what changed, and what stayed the same.',
    },
    'corner-count': {
      name: 'Wrong number of corners',
      child: 'Put one monkey on each corner.',
      tip: 'Touch and count the corners of a book, a tile and a slice of toast.',
    },
    'flat-corner': {
      name: 'A corner on a straight side',
      child: 'The vine must turn at every monkey.',
      tip: 'Walk round a shape on the floor. A corner is where you have to turn.',
    },
    'not-parallel': {
      name: 'Sides not parallel',
      child: 'Parallel sides run the same way.',
      tip: 'Lay a pencil along each of two sides. Ask whether the pencils would ever meet.',
    },
    'unequal-sides': {
      name: 'Sides not equal',
      child: 'These sides must be the same length.',
      tip: 'Mark one side’s length on a strip of paper, and hold it against the others.',
    },
    'no-right-angle': {
      name: 'No right angle',
      child: 'A right angle is like the corner of a book.',
      tip: 'Test corners around the home with the corner of a sheet of paper.',
    },
  },
  task: (shape: BuildShape) => `Build ${a(shape)}`,
  tiltedTask: (shape: BuildShape) => `Build a tilted ${names[shape]}`,
  onPaper: (shape: BuildShape, tilted: boolean, butNot: string) =>
    `Draw ${tilted ? `a tilted ${names[shape]}` : a(shape)}${butNot}. Each big dot is a corner.`,
  butNot: {
    rectangle: ' that is not a square',
    rhombus: ' that is not a square',
    parallelogram: ' that is not a rectangle or a rhombus',
    trapezoid: ' that is not a parallelogram',
    kite: ' with no dent, that is not a rhombus',
  } as Partial<Record<BuildShape, string>>,
  pinned: (places: string) => `Monkeys are pinned at ${places}.`,
  toPlace: (count: number) => plural(count, { one: 'Place # more monkey.', other: 'Place # more monkeys.' }),
  needs: {
    square: 'A square has 4 equal sides and 4 right angles.',
    rectangle: 'A rectangle has 4 right angles.',
    rhombus: 'A rhombus has 4 sides, all the same length.',
    parallelogram: 'A parallelogram has 2 pairs of parallel sides.',
    trapezoid: `${A('trapezoid')} has a pair of parallel sides.`,
    kite: 'A kite has 2 pairs of equal sides, next to each other.',
    'isosceles-triangle': 'An isosceles triangle has 2 sides the same length.',
    'right-triangle': `${A('right-triangle')} has one right angle.`,
  } satisfies Record<BuildShape, string>,
  faults: {
    'corner-count': (shape: BuildShape) => `Count the corners. That is not ${a(shape)}.`,
    'flat-corner': () => 'Three monkeys are in a line. The middle one is no corner.',
    'not-parallel': () => 'These sides would meet, so they are not parallel.',
    'unequal-sides': (shape: BuildShape) => `These sides are different lengths. ${A(shape)} needs equal ones.`,
    'no-right-angle': () => 'The set square does not fit. That is not a right angle.',
  },
  special: (built: Family, shape: BuildShape) =>
    `That is ${a(built)}: a special ${names[shape]}. Build an ordinary one.`,
  twoPairs: 'Both pairs of sides are parallel. Make just one pair parallel.',
  dent: 'This corner points inwards. Build a kite with no dent.',
  upright: (shape: BuildShape) => `That is ${a(shape)}, but it is not tilted.`,
  built: (family: Family) => `You built ${a(family)}.`,
  parallel: 'Parallel sides run the same way, like train tracks.',
});

export type BuildSentences = ReturnType<typeof sentences>;
export const buildSentences: (format: Format, terms: Terms) => BuildSentences = sentences;
