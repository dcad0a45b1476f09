import { expect, test } from 'vitest';
import { BOARD_SIZE, type Point } from './board.ts';
import { familiesOf } from './families.ts';
import { isPolygon } from './geometry.ts';
import { judgeShape } from './judge.ts';
import { outlineOf } from './outline.ts';
import type { Shape } from './shapes.ts';

/**
 * Visits each set of points that just fills a box in the board's corner, with how many placements it stands for.
 * A box slides about the board, and a wide one stands for its tall reflection too.
 */
function eachPlacement(size: number, visit: (points: Point[], placements: number) => void) {
  for (let width = 1; width <= BOARD_SIZE; width++) {
    for (let height = 1; height <= width; height++) {
      const placements = (BOARD_SIZE + 1 - width) * (BOARD_SIZE + 1 - height) * (width === height ? 1 : 2);
      const box = Array.from({ length: width * height }, (_, index) => ({
        x: Math.floor(index / height),
        y: index % height,
      }));
      const points: Point[] = [];
      const choose = (start: number) => {
        if (points.length === size) {
          if (points.some(({ y }) => y === 0) && points.some(({ y }) => y === height - 1)) visit(points, placements);
          return;
        }
        // The first point is in the left column and the last is in the right one.
        const from = points.length === size - 1 ? Math.max(start, box.length - height) : start;
        for (let index = from; index < (points.length === 0 ? height : box.length); index++) {
          points.push(box[index] as Point);
          choose(index + 1);
          points.pop();
        }
      };
      choose(0);
    }
  }
}

function tally() {
  const counts: Record<string, number> = {};
  const add = (key: string, placements: number) => {
    counts[key] = (counts[key] ?? 0) + placements;
  };
  const addVerdicts = (points: Point[], asked: Shape[], placements: number) => {
    for (const shape of asked) add(`${shape} ${judgeShape(points, shape).verdict}`, placements);
  };
  return { counts, add, addVerdicts };
}

test('every placement of three monkeys agrees with the OEIS', () => {
  const { counts, add, addVerdicts } = tally();
  eachPlacement(3, (points, placements) => {
    add('all', placements);
    addVerdicts(points, ['triangle', 'right-triangle', 'isosceles-triangle', 'scalene-triangle'], placements);
  });
  expect(counts).toMatchObject({
    all: (121 * 120 * 119) / 6,
    'triangle correct': 280_988, // A045996
    'right-triangle correct': 23_596, // A077435
    'isosceles-triangle correct': 17_396, // A186434
    'scalene-triangle correct': 263_592, // A190312
  });
});

test('every placement of four monkeys agrees with the OEIS', { timeout: 60_000 }, () => {
  const { counts, add, addVerdicts } = tally();
  eachPlacement(4, (points, placements) => {
    add('all', placements);
    const outline = outlineOf(points);
    const families = isPolygon(outline) ? familiesOf(outline) : [];
    for (const family of families) add(family, placements);
    if (families.includes('trapezoid')) addVerdicts(points, ['parallelogram', 'trapezoid'], placements);
    if (families.includes('parallelogram')) addVerdicts(points, ['square', 'rhombus'], placements);
  });
  expect(counts).toMatchObject({
    all: (121 * 120 * 119 * 118) / 24,
    quadrilateral: 7_701_638, // A175383
    square: 1_210, // A002415
    rectangle: 5_078, // A085582
    rhombus: 2_478, // A189418
    parallelogram: 92_094, // A189416
    trapezoid: 610_482, // A189415
    'square correct': 1_210,
    'rhombus correct': 1_268,
    'rhombus special-case': 1_210,
    'parallelogram correct': 85_748,
    'parallelogram special-case': 6_346,
    'trapezoid correct': 518_388,
    'trapezoid special-case': 92_094,
  });
});
