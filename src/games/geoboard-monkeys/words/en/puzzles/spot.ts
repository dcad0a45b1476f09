import type { Format } from '../../../../../text/format.ts';
import type { Proof, SpotShape } from '../../../puzzles/likeness.ts';
import type { Terms } from '../terms.ts';

const HAS: Record<SpotShape, string> = {
  triangle: '3 straight sides',
  'right-triangle': '3 sides and a right angle',
  'isosceles-triangle': '3 sides, with 2 the same length',
  'scalene-triangle': '3 sides, all different lengths',
  square: '4 equal sides and 4 right angles',
  rectangle: '4 sides and 4 right angles',
  rhombus: '4 equal sides',
  parallelogram: '4 sides, in 2 parallel pairs',
  trapezoid: '4 sides, with a parallel pair',
  kite: '2 pairs of equal sides that touch',
  pentagon: '5 straight sides',
  hexagon: '6 straight sides',
  heptagon: '7 straight sides',
  octagon: '8 straight sides',
};

const sentences = ({ plural, list }: Format, { names, a, A }: Terms) => ({
  about: {
    name: 'Spot it',
    can: 'Knows a shape by its sides and corners, however it is turned',
    canAt: {
      easy: 'Knows triangles, squares and rectangles, however they are turned',
    },
    atHome: 'Hunt for one shape around the house. For each find, count the sides and check the corners together.',
  },
  habits: {
    'upright-only': 'Knows a shape or an angle when it sits level, but not when it is tilted.',
    'special-left-out': 'Leaves out the special kinds of a shape, such as squares when asked for rectangles.',
    'dents-left-out': 'Thinks that a shape with a dent cannot be a pentagon, a hexagon and so on.',
    'looks-close': 'Goes by the overall look, and so picks shapes that are only nearly right.',
  },
  mistakes: {
    'upright-only': {
      name: 'Left out the tilted ones',
      child: 'Turning it does not change what it is.',
      tip: 'Cut out a paper square and turn it slowly. Ask what changed, and check its corners against a book’s.',
    },
    'special-left-out': {
      name: 'Left out special kinds, such as squares',
      child: 'One shape can have more than one name.',
      tip: 'List what a rectangle needs: four sides and four right angles. Then tick each off on a square tile.',
    },
    'dents-left-out': {
      name: 'Left out shapes with a dent',
      child: 'A dent is fine. Count the sides.',
      tip: 'Make a hexagon from six pencils. Push one corner inwards, and count the sides again.',
    },
    'looks-close': {
      name: 'Picked shapes that only look close',
      child: 'Check every side and corner.',
      tip: 'Test things that look square: corners against a sheet of paper, and sides with a piece of string.',
    },
  },
  prompt: (shape: SpotShape) => `Press every ${names[shape]}`,
  onPaper: (shape: SpotShape) => `Circle every ${names[shape]}`,
  needOne: 'Press one or more first.',
  letters: (letters: readonly string[]) => list(letters),
  six: 'There are six forcefields, A to F.',
  sides: (lengths: readonly string[]) => `${lengths.length} sides, of length ${list(lengths)}.`,
  rightAngles: (count: number) => plural(count, { one: '# right angle.', other: '# right angles.' }),
  parallel: (count: number) => plural(count, { one: '# set of parallel sides.', other: '# sets of parallel sides.' }),
  dents: (count: number) => plural(count, { one: '# corner points in.', other: '# corners point in.' }),
  tilted: 'Tilted.',
  rule: (shape: SpotShape) => `${A(shape)} has ${HAS[shape]}.`,
  found: (shape: SpotShape) => `Each one has ${HAS[shape]}.`,
  turned: (letter: string, shape: SpotShape) => `Turn shape ${letter} and look. Tilted, it is still ${a(shape)}!`,
  special: (letter: string, shape: SpotShape) => `Shape ${letter} has ${HAS[shape]}, so it counts too!`,
  dented: (letter: string, shape: SpotShape) => `Shape ${letter} has ${HAS[shape]}. Dents are fine!`,
  missed: (letter: string, shape: SpotShape) => `Look again! Shape ${letter} has ${HAS[shape]}.`,
  not: {
    count: (letter, shape, sides) => `Shape ${letter} has ${sides} sides, so it is not ${a(shape)}.`,
    corner: (letter, shape) => `That is no right angle, so shape ${letter} is not ${a(shape)}.`,
    lengths: (letter, shape) => `Those sides are not equal, so shape ${letter} is not ${a(shape)}.`,
    parallel: (letter) => `Those sides of shape ${letter} would meet. They are not parallel.`,
  } as Record<Proof, (letter: string, shape: SpotShape, sides: number) => string>,
  /** For the shapes that any one corner or pair of sides could make or spoil. */
  none: {
    'right-triangle': (letter) => `Shape ${letter} has no right angle. That corner comes closest.`,
    'isosceles-triangle': (letter) => `Shape ${letter} has no equal sides. Those two come closest.`,
    'scalene-triangle': (letter) => `Shape ${letter} has 2 equal sides, so it is not scalene.`,
    trapezoid: (letter) => `Shape ${letter} has no parallel sides. Both pairs would meet.`,
  } as Partial<Record<SpotShape, (letter: string) => string>>,
  whyNames: 'A shape can have more than one name, as a puppy is also a dog.',
  why: 'Its size, and the way it is turned, do not matter.',
});

export type SpotSentences = ReturnType<typeof sentences>;
export const spotSentences: (format: Format, terms: Terms) => SpotSentences = sentences;
