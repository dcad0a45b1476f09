import { describe, expect, test } from 'vitest';
import { streamsOf } from '../../../engine/random.ts';
import { examplesOf } from './examples.ts';
import { isSimple, perimeterOf } from './geometry.ts';
import { judge, judgeShape } from './judge.ts';
import { cornerCounts, type Shape, shapes } from './shapes.ts';
import { allPolygons, isRing } from './testing/brute-force.ts';
import { at, scatter } from './testing/placements.ts';

describe('cases that geometry software has got wrong', () => {
  test('a square placed criss-cross is drawn without crossing', () => {
    const { verdict, outline } = judgeShape(at('0,0 2,2 2,0 0,2'), 'square');
    expect(verdict).toBe('correct');
    expect(isRing(outline)).toBe(true);
  });

  test('a tilted right angle is found', () => {
    expect(judgeShape(at('0,0 1,1 0,2'), 'right-triangle')).toMatchObject({
      verdict: 'correct',
      rightAngles: at('1,1'),
      tilted: true,
    });
  });

  test('a tilted square is a special rhombus', () => {
    const { verdict, families, tilted } = judgeShape(at('1,0 3,1 2,3 0,2'), 'rhombus');
    expect([verdict, families[0], tilted]).toEqual(['special-case', 'square', true]);
  });

  test('nearly equal sides are unequal, and labeled so', () => {
    const { mistake, sides } = judgeShape(at('0,0 10,0 10,1'), 'isosceles-triangle');
    expect(mistake).toBe('unequal-sides');
    expect(sides.map(({ length }) => length)).toEqual([
      { value: 10, exact: true },
      { value: 1, exact: true },
      { value: 10.05, exact: false },
    ]);
  });

  test('equal legs of a trapezoid are not marked parallel', () => {
    const { verdict, sides } = judgeShape(at('0,0 4,0 3,2 1,2'), 'trapezoid');
    expect(verdict).toBe('correct');
    expect(sides.map((side) => side.parallelGroup)).toEqual([0, undefined, 0, undefined]);
    expect(sides.map((side) => side.equalGroup)).toEqual([undefined, 0, undefined, 0]);
  });

  test('a monkey on a straight side is not a corner', () => {
    const { mistake, flat, families } = judgeShape(at('0,0 2,0 4,0 4,4 0,4'), 'pentagon');
    expect([mistake, flat, families[0]]).toEqual(['flat-corner', at('2,0'), 'square']);
  });
});

test.each([
  ['square', '', 'corner-count'],
  ['square', '0,0 4,0 0,4', 'corner-count'],
  ['square', '0,0 2,0 4,0 4,4 0,4', 'corner-count'],
  ['triangle', '0,0 1,1 5,5', 'flat-corner'],
  ['square', '0,0 2,0 4,0 0,4', 'flat-corner'],
  ['square', '0,0 4,0 3,2 1,2', 'not-parallel'],
  ['rhombus', '2,0 4,3 2,4 0,3', 'not-parallel'],
  ['parallelogram', '0,0 4,0 3,2 1,2', 'not-parallel'],
  ['trapezoid', '0,0 4,0 1,1 0,4', 'not-parallel'],
  ['square', '0,0 5,0 5,3 0,3', 'unequal-sides'],
  ['square', '0,0 5,0 6,3 1,3', 'unequal-sides'],
  ['rhombus', '0,0 5,0 5,3 0,3', 'unequal-sides'],
  ['square', '0,0 5,0 8,4 3,4', 'no-right-angle'],
  ['right-triangle', '0,0 10,1 0,10', 'no-right-angle'],
  ['scalene-triangle', '0,0 5,0 3,4', 'equal-sides'],
] as const)('%s from %s is the mistake %s', (shape, placed, mistake) => {
  expect(judgeShape(at(placed), shape)).toMatchObject({ verdict: 'wrong', mistake });
});

describe('the outline', () => {
  const dented = at('0,0 6,0 1,1 0,4');

  test('is the order of placing when that is a polygon', () => {
    for (const ring of [dented, at('0,0 1,1 6,0 0,4'), at('0,0 6,0 0,4 1,1')]) {
      expect(judgeShape(ring, 'square').outline).toEqual(ring);
    }
  });

  test('goes another way round to turn at a monkey placed on a straight side', () => {
    const { verdict, flat } = judgeShape(at('0,0 2,0 4,0 2,4 2,1'), 'pentagon');
    expect([verdict, flat]).toEqual(['correct', []]);
  });

  test.each([
    [5, 300],
    [6, 150],
    [8, 12],
  ])('through %i crowded monkeys agrees with trying every order', (count, trials) => {
    const random = streamsOf('outline')(`${count}`);
    const shape = shapes.find((candidate) => cornerCounts[candidate] === count) as Shape;
    for (let trial = 0; trial < trials; trial++) {
      const monkeys = scatter(random, count, [], random.int(2, 4));
      const polygons = allPolygons(monkeys);
      const { verdict, outline, flat } = judgeShape(monkeys, shape);
      expect(verdict).toBe(polygons.length > 0 ? 'correct' : 'wrong');
      expect(flat.length > 0).toBe(polygons.length === 0);
      if (polygons.length > 0 && !isRing(monkeys)) {
        expect(perimeterOf(outline)).toBeCloseTo(Math.min(...polygons.map(({ perimeter }) => perimeter)), 8);
      }
      for (let area = 1; area <= 8; area++) {
        const expert = judge(monkeys, { shape, area, specialCases: 'retry' });
        const possible = polygons.some((polygon) => polygon.area === area);
        expect(expert.verdict === 'correct').toBe(possible);
        if (possible) expect([expert.area, isRing(expert.outline)]).toEqual([area, true]);
      }
    }
  });

  test('of up to twelve monkeys holds each once, and never crosses itself', () => {
    const random = streamsOf('outline')('many');
    for (let trial = 0; trial < 500; trial++) {
      const monkeys = scatter(random, random.int(3, 12), [], random.pick([3, 4, 10]));
      const { outline, families } = judgeShape(monkeys, 'octagon');
      expect(new Set(outline.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(monkeys.map(({ x, y }) => `${x},${y}`)));
      expect(isSimple(outline)).toBe(families.length > 0);
    }
  });
});

test('neither the order of placing nor a reflection changes a verdict', () => {
  const random = streamsOf('order')('all');
  for (let trial = 0; trial < 2000; trial++) {
    const shape = random.pick(shapes);
    const goal = { shape, area: random.pick([undefined, 2, 4]), specialCases: 'retry' } as const;
    const monkeys = scatter(random, cornerCounts[shape], [], 3);
    const { verdict, mistake } = judge(monkeys, goal);
    const reflected = monkeys.map(({ x, y }) => ({ x: y, y: x }));
    for (const other of [judge(random.shuffle(monkeys), goal), judge(reflected, goal)]) {
      expect([other.verdict, other.mistake]).toEqual([verdict, mistake]);
    }
  }
});

test('a special case of the wrong area is free only where the prompt rules it out', () => {
  const square = at('0,0 2,0 2,2 0,2');
  expect(judge(square, { shape: 'rhombus', area: 6, specialCases: 'retry' }).verdict).toBe('special-case');
  expect(judge(square, { shape: 'rhombus', area: 6, specialCases: 'accept' }).mistake).toBe('wrong-area');
});

test.each(shapes)('the pictures of a %s are what they claim', (shape) => {
  const { examples, nearMiss } = examplesOf(shape);
  expect(examples.length).toBeGreaterThanOrEqual(3);
  for (const outline of examples) expect(judgeShape(outline, shape)).toMatchObject({ verdict: 'correct', outline });
  expect(judgeShape(nearMiss, shape)).toMatchObject({ verdict: 'wrong', outline: nearMiss });
  const judged = examples.map((example) => judgeShape(example, shape));
  expect(judged.some(({ tilted, dents }) => tilted || dents.length > 0)).toBe(true);
  expect(Math.max(...[...examples, nearMiss].flat().flatMap(({ x, y }) => [x, y]))).toBeLessThanOrEqual(4);
});

test.each([
  [at('0,0 11,0 0,4'), 'triangle', '(11, 0) is off the board'],
  [[{ x: 0.5, y: -1 }], 'triangle', '(0.5, -1) is off the board'],
  [[{ x: Number.NaN, y: 1 }], 'triangle', '(NaN, 1) is off the board'],
  [at('0,0 3,2 3,2'), 'triangle', '(3, 2) is repeated'],
  [[{ x: 0, y: 0 }, null], 'triangle', 'points[1] must be {x, y}'],
  ['0,0', 'triangle', 'points must be a list'],
  [at('0,0 4,0 0,4'), 'circle', 'Unknown shape "circle"'],
  [at('0,0 4,0 0,4'), 'constructor', 'Unknown shape "constructor"'],
])('judgeShape names what is wrong with %j as a %s', (points, shape, message) => {
  expect(() => judgeShape(points as never, shape as Shape)).toThrow(message);
});
