import { describe, expect, test } from 'vitest';
import { streamsOf } from '../../../engine/random.ts';
import { formatFor } from '../../../text/format.ts';
import { examplesOf } from '../rules/examples.ts';
import { figureOf } from '../rules/figure.ts';
import { hintSteps } from '../rules/hint-steps.ts';
import { judge } from '../rules/judge.ts';
import { cornerCounts, type Goal, type Shape, shapes } from '../rules/shapes.ts';
import { at, scatter } from '../rules/testing/placements.ts';
import { words as english } from './en/game.ts';
import { words as spanish } from './es/game.ts';

const american = english(formatFor('en-US'));
const british = english(formatFor('en-GB'));
const castilian = spanish(formatFor('es-ES'));

function said(shape: Shape, placed: string, extra: Partial<Goal> = {}, words = american): string {
  const goal: Goal = { shape, specialCases: 'retry', ...extra };
  return words.explain(judge(at(placed), goal), goal).lines.join(' ');
}

test.each([
  ['hexagon', '0,0 4,0 0,3', /^That is a right triangle\. A hexagon needs 6 .* You used 3\. Add 3 more monkeys/],
  ['square', '0,0 2,0 4,0 4,4 0,4', /You used 5\. The monkey at \(2, 0\) is on a straight side.* Take 1 monkey away/],
  ['pentagon', '0,0 2,0 4,0 4,4 0,4', /^That is a square\. The monkey at \(2, 0\) .* not a corner.* only 4/],
  ['triangle', '0,0 1,1 2,2', /^Your monkeys are all in one straight line/],
  ['parallelogram', '0,0 4,0 3,2 1,2', /^That is a trapezoid\. .* only one parallel pair/],
  ['trapezoid', '2,0 4,3 2,4 0,3', /^That is a kite\. .* no parallel sides/],
  ['square', '0,0 5,0 5,3 0,3', /^That is a rectangle\. .* measure 5, 3, 5, and 3\./],
  ['isosceles-triangle', '0,0 10,0 10,1', /^That is a scalene triangle\. .* 10, 1, and about 10\.05\./],
  ['square', '0,0 5,0 8,4 3,4', /^That is a rhombus\. Your 4 sides are equal, but .* right angles/],
  ['right-triangle', '0,0 4,0 1,4', /needs a right angle\. Your triangle has none/],
  ['scalene-triangle', '0,0 2,0 0,2', /^That is an isosceles triangle\. .* Two of yours are the same length/],
  ['rhombus', '1,0 3,1 2,3 0,2', /^That is a tilted square\. A square is a special rhombus.* Now build/],
  ['parallelogram', '0,0 5,0 8,4 3,4', /A rhombus is a special parallelogram, with 4 equal sides\./],
  ['trapezoid', '0,0 3,0 4,2 1,2', /^That is a parallelogram\. .* Some books .* Others do not/],
  ['square', '1,0 3,1 2,3 0,2', /Tilted, and still a square!$/],
  ['hexagon', '0,0 4,0 4,2 2,2 2,4 0,4', /Dented, and still a hexagon!$/],
  ['octagon', '1,0 3,0 4,1 4,3 3,4 1,4 0,3 0,1', /sides are not all equal/],
  ['octagon', '3,0 5,1 6,3 5,5 3,6 1,5 0,3 1,1', /It has 8 sides and 8 corners\.$/],
] as const)('a %s from %s is explained truly', (shape, placed, expected) => {
  expect(said(shape, placed)).toMatch(expected);
});

test('a wrong area says by how much, and which way', () => {
  expect(said('triangle', '0,0 4,0 0,3', { area: 5 })).toMatch(
    /is 6 square units.* asks for 5.* 1 square unit smaller/,
  );
  expect(said('triangle', '0,0 4,0 0,3', { area: 8 })).toMatch(/2 square units bigger/);
});

test('advice counts the monkeys that the eagle has left on the trees', () => {
  const goal: Goal = { shape: 'triangle', specialCases: 'retry' };
  const twelve = judge(scatter(streamsOf('all')('twelve'), 12, []), goal);
  expect(american.explain(twelve, goal, 11).advice).toBe('Take 8 monkeys away.');
  expect(american.explain(twelve, goal).advice).toBe('Take 9 monkeys away.');
  expect(american.explain(twelve, goal, 3).advice).toBeUndefined();
});

test('a lost game blames the octagon only while it is still to build', () => {
  const why = (roundsCompleted) =>
    american.ending({ outcome: 'lost', roundsCompleted, monkeysLeft: 7, score: 0, hints: 0 }).lines[0];
  expect([0, 4, 5, 10].map((rounds) => why(rounds).includes('octagon'))).toEqual([true, true, false, false]);
});

test('accepting special cases rules nothing out and asks for nothing more', () => {
  expect(american.prompt({ shape: 'rhombus', specialCases: 'retry' })).toBe('Build a rhombus that is not a square');
  expect(american.prompt({ shape: 'rhombus', specialCases: 'accept' })).toBe('Build a rhombus');
  expect(said('rhombus', '0,0 2,0 2,2 0,2', { specialCases: 'accept' })).toMatch(/special rhombus.* too\.$/);
});

test('British English says trapezium', () => {
  const goal: Goal = { shape: 'trapezoid', specialCases: 'retry', area: 12 };
  const { prompt, definitions, notes, nearMisses } = british;
  const texts = [prompt(goal), definitions.trapezoid, notes.trapezoid, nearMisses.trapezoid];
  for (const text of [...texts, said('trapezoid', '0,0 3,0 4,2 1,2', {}, british)]) {
    expect(text).toContain('trapezium');
    expect(text).not.toContain('trapezoid');
  }
});

test('Spanish minds gender and decimal commas', () => {
  expect(said('rhombus', '2,0 4,3 2,4 0,3', {}, castilian)).toMatch(/^Eso es una cometa\./);
  expect(said('rhombus', '0,0 2,3 4,4 2,1', {}, castilian)).toMatch(/cerca de 3,6; cerca de 2,2; /);
});

test('a free shape is described with all its families', () => {
  expect(american.describe(figureOf(at('0,0 5,0 8,4 3,4')))).toEqual([
    'That is a rhombus.',
    'It is also a parallelogram, a trapezoid, a kite, and a quadrilateral.',
    'Its area is 20 square units.',
    'Its perimeter is 20 units.',
    'Some books do not count it as a trapezoid, because it has 2 pairs of parallel sides.',
  ]);
  expect(american.marks(figureOf(at('0,0 4,0 3,2 0,2'))).slice(-2)).toEqual([
    'The sides from (0, 0) to (4, 0) and from (3, 2) to (0, 2) are parallel.',
    'There are right angles at (0, 0) and (0, 2).',
  ]);
});

describe.each([
  ['English', american],
  ['Spanish', castilian],
])('in %s', (_, words) => {
  test('any placement gets whole sentences, with lengths that match the board', () => {
    const random = streamsOf('words')('all');
    const outcomes = new Set<string>();
    for (let trial = 0; trial < 600; trial++) {
      const shape = random.pick(shapes);
      const goal: Goal = { shape, area: random.pick([undefined, 2]), specialCases: random.pick(['retry', 'accept']) };
      const monkeys = scatter(random, trial % 6 ? cornerCounts[shape] : random.int(0, 12), [], trial % 6 ? 2 : 4);
      const judgement = judge(monkeys, goal);
      outcomes.add(judgement.mistake ?? judgement.verdict);
      const { title, gist, lines, lengths } = words.explain(judgement, goal);
      const hints = hintSteps(monkeys, examplesOf(shape).examples[0] ?? [], goal).map((step) => words.hint(step, goal));
      const sentences = [title, gist, ...lines, ...hints, ...words.describe(judgement), ...words.marks(judgement)];
      const broken = sentences.filter(
        (text) => !/^[¡\p{Lu}].*[.!]$/u.test(text) || /undefined|NaN|false|-\d/.test(text),
      );
      expect(broken).toEqual([]);
      expect(gist.split(' ').length, gist).toBeLessThanOrEqual(14);
      const labels = judgement.sides.map(({ length }) => words.lengthLabel(length).replace('~', ''));
      if (lengths) expect(lengths.match(/\d+(?:[.,]\d+)?/g)).toEqual(labels);
    }
    expect(outcomes).toEqual(new Set(['correct', ...Object.keys(words.mistakes)]));
  });

  test.each(shapes)('the prompt names the %s', (shape) => {
    for (const specialCases of ['retry', 'accept'] as const) {
      expect(words.prompt({ shape, specialCases, area: 12 })).toMatch(new RegExp(`${words.names[shape]}.* 12 `));
    }
  });
});
