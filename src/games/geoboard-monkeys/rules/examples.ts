import type { Point } from './board.ts';
import type { Shape } from './shapes.ts';

interface Examples {
  /** Each is `correct` and in outline order. The first is the most familiar. */
  examples: Point[][];
  /** Looks like the shape and is `wrong`. */
  nearMiss: Point[];
}

/** Each pair of digits is a corner's x and y, from 0 to 4. The last picture is the near miss. */
const PICTURES: Record<Shape, readonly string[]> = {
  square: ['00 40 44 04', '10 41 34 03', '20 42 24 02', '00 40 43 03'],
  triangle: ['00 40 24', '04 10 43', '03 43 30', '00 40 33 23'],
  hexagon: ['10 30 42 34 14 02', '00 40 42 22 24 04', '01 20 41 43 14 12', '10 30 42 24 02'],
  pentagon: ['10 30 42 24 02', '00 40 44 22 04', '01 30 43 24 03', '00 20 40 33 13'],
  octagon: ['10 30 41 43 34 14 03 01', '00 40 44 34 32 12 14 04', '00 21 40 32 44 23 04 12', '10 30 41 43 24 03 01'],
  rhombus: ['21 42 23 02', '00 31 44 13', '20 32 24 12', '20 43 24 03'],
  parallelogram: ['00 30 43 13', '10 32 34 12', '01 30 42 13', '00 40 43 13'],
  'isosceles-triangle': ['00 40 24', '01 42 03', '00 41 14', '00 30 24'],
  'right-triangle': ['00 40 03', '01 41 23', '10 41 03', '00 40 14'],
  'scalene-triangle': ['00 40 12', '00 20 44', '01 40 23', '00 40 23'],
  trapezoid: ['00 40 33 13', '00 41 43 04', '00 44 13 02', '00 40 33 12'],
};

function cornersOf(picture: string): Point[] {
  return picture.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
}

export function examplesOf(shape: Shape): Examples {
  const pictures = PICTURES[shape].map(cornersOf);
  return { examples: pictures.slice(0, -1), nearMiss: pictures.at(-1) as Point[] };
}
