import { expect, test } from 'vitest';
import { streamsOf } from '../../../../engine/random.ts';
import { judge } from '../../rules/judge.ts';
import { cornerCounts, shapes } from '../../rules/shapes.ts';
import { at, scatter } from '../../rules/testing/placements.ts';
import { evidenceOf } from './evidence.ts';

const shown = (shape, placed, area?) => evidenceOf(judge(at(placed), { shape, area, specialCases: 'retry' }), area);
const lengths = (...squares) => ({ type: 'lengths', sides: squares.map((squaredLength) => ({ squaredLength })) });

test.each([
  ['hexagon', '0,0 4,0 0,3', { type: 'count', wanted: 6, corners: at('0,0 4,0 0,3') }],
  ['pentagon', '0,0 2,0 4,0 4,4 0,4', { type: 'straight', side: { from: { x: 0, y: 0 }, to: { x: 4, y: 0 } } }],
  ['square', '0,0 5,0 5,3 0,3', lengths(25, 9)],
  ['scalene-triangle', '0,0 4,0 2,3', lengths(13, 13)],
  ['parallelogram', '0,0 5,0 8,4 3,4', lengths(25, 25)],
  ['right-triangle', '0,0 4,0 1,4', { type: 'angle', corner: { x: 0, y: 0 }, degrees: expect.closeTo(75.96) }],
  ['rhombus', '1,0 3,1 2,3 0,2', { type: 'angle', degrees: 90 }],
  ['trapezoid', '0,0 3,0 4,2 1,2', { type: 'rails', pairs: [{ meet: false }, { meet: false }] }],
])('a %s from %s shows the part that is at fault', (shape, placed, expected) => {
  expect(shown(shape, placed)).toMatchObject(expected);
});

test('the sides that are not parallel run on to where they meet, or to the edge of the board', () => {
  const apex = { to: { x: 2, y: 4 } };
  expect(shown('parallelogram', '0,0 4,0 3,2 1,2')).toMatchObject({ pairs: [{ meet: true, rays: [apex, apex] }] });
  const edge = { to: { y: expect.closeTo(10.45) } };
  expect(shown('parallelogram', '0,0 8,0 7,6 1,6')).toMatchObject({ pairs: [{ meet: false, rays: [edge, edge] }] });
});

test('every miss has something to show, in real numbers, and no right shape has', () => {
  const random = streamsOf('evidence')('all');
  const types = new Set();
  for (let trial = 0; trial < 1500; trial++) {
    const [shape, area] = [random.pick(shapes), random.pick([undefined, 2])];
    const monkeys = scatter(random, trial % 8 ? cornerCounts[shape] : random.int(3, 12), [], 4);
    const judgement = judge(monkeys, { shape, area, specialCases: 'retry' });
    const evidence = evidenceOf(judgement, area);
    types.add(evidence?.type);
    expect(evidence === undefined).toBe(judgement.verdict === 'correct');
    expect(JSON.stringify(evidence ?? {})).not.toMatch(/null|\[\]/);
  }
  expect(types.size).toBe(7);
});
