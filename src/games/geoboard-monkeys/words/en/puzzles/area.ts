import type { Format } from '../../../../../text/format.ts';
import type { AreaPuzzle } from '../../../puzzles/area.ts';
import type { Terms } from '../terms.ts';

const sentences = ({ number }: Format, { a }: Terms) => ({
  about: {
    name: 'Area',
    can: 'Builds a shape with a given area or perimeter, and tells the two apart',
    canAt: {
      easy: 'Builds a rectangle with a given area',
    },
    atHome: 'Make different rectangles from 12 square crackers. Count the squares, then the edges all the way round.',
  },
  habits: {
    'swapped-measures': 'Mixes up area, the squares inside, with perimeter, the distance round.',
    'counted-trees': 'Counts the points along a side, not the gaps, so every side is one short.',
    'forgot-to-halve': 'Multiplies a triangle’s two sides, and forgets that it is half of that rectangle.',
  },
  mistakes: {
    'swapped-measures': {
      name: 'Swapped area and perimeter',
      child: 'Area is the tiles inside. Perimeter is the steps round.',
      tip: 'Cover a book with sticky notes for its area. Run a string round it for its perimeter.',
    },
    'counted-trees': {
      name: 'Counted trees, not gaps',
      child: 'Count the gaps, not the trees.',
      tip: 'Hold up five fingers and count the gaps. Then do the same along the side of a shape.',
    },
    'forgot-to-halve': {
      name: 'Forgot to halve',
      child: 'The triangle is only half of its rectangle.',
      tip: 'Cut a rectangle of squared paper from corner to corner, and lay one half on the other.',
    },
  },
  task: (shape: AreaPuzzle['shape'], measures: string) => `Build ${a(shape)} with ${measures}`,
  onPaper: (shape: AreaPuzzle['shape'], measures: string) => `Draw ${a(shape)} with ${measures}`,
  area: (area: number) => `an area of\u00a0${number(area)}`,
  perimeter: (perimeter: string) => `a perimeter of\u00a0${perimeter}`,
  and: ' and ',
  board: 'The trees stand one step apart. Four of them surround one tile.',
  nudges: {
    area: 'Area is the tiles inside. Try rows with the same number in each.',
    perimeter: 'Perimeter is the steps all the way round. Count the gaps.',
    both: 'Find rectangles with that many tiles. Then count the steps round each.',
    triangle: 'Think of a rectangle twice as big. Your triangle is half of it.',
  },
  rows: (rows: number, each: number) => `${rows} × ${each} makes ${rows * each} tiles inside.`,
  round: (across: number, up: number) =>
    `${across} + ${up} + ${across} + ${up} makes ${2 * (across + up)} steps round.`,
  half: (area: number) => `Half of ${number(2 * area)} tiles is ${number(area)}.`,
  has: (measures: string) => `It has ${measures}.`,
  hasNot: (measure: string, asked: number) => `It has ${measure}, not ${asked}.`,
  swappedForArea: (asked: number, area: number) =>
    `${asked} is the steps round it. The area is inside: ${number(area)} tiles.`,
  swappedForPerimeter: (asked: number, perimeter: string) =>
    `${asked} is the tiles inside. The perimeter goes round: ${perimeter} steps.`,
  trees: (measure: string) => `It has ${measure}. Count the gaps, not the trees.`,
  halved: (asked: number) => `The whole rectangle has ${asked} tiles. Your triangle is only half.`,
  why: ['Area counts the square tiles inside a shape.', 'Perimeter counts the steps round its edge.'],
  whyRectangle: 'A square counts as a rectangle.',
  whyTriangle: 'Two of these triangles make a rectangle, so one has half its area.',
});

export type AreaSentences = ReturnType<typeof sentences>;
export const areaSentences: (format: Format, terms: Terms) => AreaSentences = sentences;
