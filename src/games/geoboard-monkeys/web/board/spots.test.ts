import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trees } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { at } from '../../rules/testing/placements.ts';
import { awayFrom, labelSpots, sheetSpot } from './spots.ts';

const corners = [
  { x: 2, y: 2 },
  { x: 6, y: 2 },
  { x: 6, y: 6 },
  { x: 2, y: 6 },
];

test.each([[corners], [corners.toReversed()]])(
  'labels go outside a shape, whichever way round it is joined',
  (ring) => {
    const spots = labelSpots(figureOf(ring).sides, ring, 0.31).map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);
    expect(spots.sort()).toEqual(['1.4,4.0', '4.0,1.4', '4.0,6.6', '6.6,4.0']);
  },
);

test('even the widest label stays on the board', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray([...trees], { minLength: 2, maxLength: 6 }), (monkeys) => {
      for (const { x, y } of labelSpots(figureOf(monkeys).sides, monkeys, 0.86)) {
        expect(Math.min(x - 0.86, y - 0.31)).toBeGreaterThan(-1.19);
        expect(Math.max(x + 0.86, y + 0.31)).toBeLessThan(10.83);
      }
    }),
    { seed: 1 },
  );
});

test('a monkey steps out of its corner, whichever way round the outline runs', () => {
  const ell = at('0,0 4,0 4,2 2,2 2,4 0,4');
  for (const outline of [ell, [...ell].reverse()]) {
    const steps = [ell[0], ell[3]].map((corner) => awayFrom(outline, corner));
    expect(steps.map(({ x, y }) => [Math.sign(x), Math.sign(y)])).toEqual([
      [-1, -1],
      [1, 1],
    ]);
  }
  expect(awayFrom([], ell[0])).toEqual({ x: 0, y: 1 });
});

test('a sheet goes above a shape, or below it, or between the corners of one that fills the board', () => {
  const top = (placed) => sheetSpot(at(placed), 6, 1).y;
  expect(top('2,1 8,1 5,4')).toBeCloseTo(6.8);
  expect(top('2,6 8,6 5,10')).toBeCloseTo(4.2);
  expect(top('3,0 7,1 6,10')).toBe(4);
});
