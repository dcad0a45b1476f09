/** The eleven rounds, in order. */
export const shapes: readonly Shape[] = [
  'square',
  'triangle',
  'hexagon',
  'pentagon',
  'octagon',
  'rhombus',
  'parallelogram',
  'isosceles-triangle',
  'right-triangle',
  'scalene-triangle',
  'trapezoid',
];

export type Shape =
  | 'square'
  | 'triangle'
  | 'hexagon'
  | 'pentagon'
  | 'octagon'
  | 'rhombus'
  | 'parallelogram'
  | 'isosceles-triangle'
  | 'right-triangle'
  | 'scalene-triangle'
  | 'trapezoid';

export const cornerCounts: Readonly<Record<Shape, number>> = {
  square: 4,
  triangle: 3,
  hexagon: 6,
  pentagon: 5,
  octagon: 8,
  rhombus: 4,
  parallelogram: 4,
  'isosceles-triangle': 3,
  'right-triangle': 3,
  'scalene-triangle': 3,
  trapezoid: 4,
};

/** What a special kind of the shape does: `retry` plays the round again for free, `accept` wins it. */
export type SpecialCases = 'retry' | 'accept';

/** What a round asks for. A view is one. */
export interface Goal {
  shape: Shape;
  /** In unit squares. Expert only. */
  area?: number;
  specialCases: SpecialCases;
}
