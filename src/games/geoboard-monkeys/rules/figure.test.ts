import { expect, test } from 'vitest';
import { streamsOf } from '../../../engine/random.ts';
import { figureOf } from './figure.ts';
import { at, scatter } from './testing/placements.ts';

test.each([
  ['0,0 2,0 2,2 0,2', 'square rectangle rhombus parallelogram trapezoid kite quadrilateral'],
  ['0,0 3,0 3,2 0,2', 'rectangle parallelogram trapezoid quadrilateral'],
  ['0,0 5,0 8,4 3,4', 'rhombus parallelogram trapezoid kite quadrilateral'],
  ['2,0 4,3 2,4 0,3', 'kite quadrilateral'],
  ['0,0 2,1 4,0 2,4', 'dart quadrilateral'],
  ['0,0 2,0 0,2', 'right-triangle isosceles-triangle triangle'],
  ['0,0 1,0 2,0 0,3', 'right-triangle scalene-triangle triangle'],
  ['1,0 3,0 4,1 4,3 2,4 0,3 0,1', 'heptagon'],
  ['1,0 2,0 2,1 3,1 3,2 2,2 2,3 1,3 1,2 0,2 0,1 1,1', 'dodecagon'],
])('%s is in the families %s', (placed, families) => {
  expect(figureOf(at(placed)).families.join(' ')).toBe(families);
});

test.each([
  ['', 0, ''],
  ['3,3', 0, ''],
  ['0,0 3,4', 1, ''],
  ['2,2 0,0 4,4 1,1', 1, '1,1 2,2'],
])('"%s" encloses nothing', (placed, sides, flat) => {
  const figure = figureOf(at(placed));
  expect(figure).toMatchObject({ families: [], area: 0, rightAngles: [], dents: [], tilted: false, flat: at(flat) });
  expect(figure.sides).toHaveLength(sides);
});

test('the inside corner of an L is a dent and no right angle', () => {
  expect(figureOf(at('0,0 4,0 4,2 2,2 2,4 0,4'))).toMatchObject({
    dents: at('2,2'),
    rightAngles: at('0,0 4,0 4,2 2,4 0,4'),
    area: 12,
    perimeter: { value: 16, exact: true },
  });
});

test('two sides on one line are not marked parallel', () => {
  const { sides } = figureOf(at('0,0 2,0 3,1 5,0 7,0 4,6'));
  expect(sides.filter(({ parallelGroup }) => parallelGroup !== undefined)).toEqual([]);
});

test('lengths match only when sides do, and a rounded one never looks whole', () => {
  const random = streamsOf('lengths')('all');
  for (let trial = 0; trial < 1500; trial++) {
    const { sides, perimeter, area } = figureOf(scatter(random, random.pick([3, 4, 6, 12])));
    const distinct = (key: (side: (typeof sides)[number]) => number) => new Set(sides.map(key)).size;
    expect(distinct(({ length }) => length.value)).toBe(distinct(({ squaredLength }) => squaredLength));
    const honest = sides.every(({ length: { value, exact }, squaredLength }) => {
      return exact === (value ** 2 === squaredLength) && exact === Number.isInteger(value);
    });
    expect([honest, perimeter.exact]).toEqual([true, area === 0 || sides.every(({ length }) => length.exact)]);
  }
});
