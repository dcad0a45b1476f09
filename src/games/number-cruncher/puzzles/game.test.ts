import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { Session } from '../../../engine/session.ts';
import { puzzlesOf, skillIn } from '../../../play/puzzles/set.ts';
import { verdictOn } from '../../../play/puzzles/skill.ts';
import { checkChildren, checkGolden, checkSkills } from '../../../play/puzzles/testing/checks.ts';
import golden from '../fixtures/golden-puzzles.json';
import { STOPS, stopNearest, valueAtStop } from './estimate.ts';
import { numberPuzzles } from './game.ts';

const timesIn = (numbers, value) => numbers.filter((each) => each === value).length;

const trials = {
  'place-value': {
    isRight: ({ parts }, answer) =>
      parts.flatMap(({ count, unit }) => Array(count).fill(unit)).reduce((left, unit) => left - unit, answer) === 0,
    guess: (_, random) => random.int(0, 999),
  },
  'number-line': {
    isRight: ({ from, to, gaps, at }, answer) => (answer - from) * (gaps - at) === (to - answer) * at,
    guess: ({ from, to }, random) => random.int(from, to),
    first: ({ from, to }) => (from + to) / 2,
  },
  estimate: {
    isRight: ({ from, to, number }, answer) => 100 * Math.abs(answer - number) <= 5 * (to - from),
    guess: (puzzle, random) => valueAtStop(puzzle, random.int(0, STOPS)),
    first: ({ from, to }) => (from + to) / 2,
  },
  middle: {
    isRight: ({ low, high }, answer) => answer - low === high - answer,
    guess: ({ low, high }, random) => random.int(low + 1, high - 1),
  },
  mode: {
    isRight: ({ numbers }, answer) =>
      numbers.every((other) => other === answer || timesIn(numbers, other) < timesIn(numbers, answer)),
    guess: ({ numbers }, random) => random.pick(numbers),
    first: ({ numbers }) => numbers[0],
  },
};

checkSkills(numberPuzzles, trials);
checkChildren(numberPuzzles, trials);
checkGolden(numberPuzzles, golden);

const verdict = (puzzle, answer) => verdictOn(skillIn(numberPuzzles.trail, puzzle.skill), puzzle, answer);
const many = (skill, difficulty) =>
  ['a', 'b', 'c', 'd'].flatMap((seed) => puzzlesOf(numberPuzzles, seed, { skills: [skill], difficulty, count: 30 }));
const goods = (...pairs) => ({ skill: 'place-value', parts: pairs.map(([count, unit]) => ({ count, unit })) });

test.each([
  [goods([3, 100], [5, 1]), { 305: 'correct', 35: 'dropped-zero', 8: 'added-counts', 350: 'other' }],
  [goods([3, 100], [5, 10]), { 350: 'correct', 35: 'dropped-zero' }],
  [goods([4, 1], [2, 100], [7, 10]), { 274: 'correct', 427: 'wrong-order', 13: 'added-counts', 472: 'other' }],
  [goods([2, 100], [10, 10], [3, 1]), { 303: 'correct', 2103: 'no-exchange', 15: 'added-counts', 203: 'other' }],
  [
    { skill: 'number-line', from: 200, to: 300, gaps: 5, at: 4 },
    { 280: 'correct', 204: 'every-gap-is-one', 300: 'counted-ticks', 80: 'ignored-start', 260: 'other' },
  ],
  [
    { skill: 'estimate', from: 300, to: 500, number: 372 },
    { 361: 'other', 362: 'correct', 382: 'correct', 383: 'other', 0: 'other' },
  ],
  [
    { skill: 'middle', low: 12, high: 20 },
    { 16: 'correct', 10: 'half-of-top', 4: 'half-of-gap', 15: 'other' },
  ],
  [
    { skill: 'middle', low: 5, high: 15 },
    { 10: 'correct', 5: 'half-of-gap', 7: 'other', 8: 'other' },
  ],
  [
    { skill: 'mode', numbers: [7, 2, 7, 9, 2, 7, 1, 4, 5] },
    { 7: 'correct', 3: 'gave-the-count', 9: 'picked-biggest', 2: 'other' },
  ],
])('%j is judged as %j', (puzzle, verdicts) => {
  for (const [answer, expected] of Object.entries(verdicts)) expect(verdict(puzzle, Number(answer))).toBe(expected);
});

describe('each strength keeps to its numbers', () => {
  function trapsIn({ parts }) {
    const units = parts.map(({ unit }) => unit);
    return [
      units.length < String(Math.max(...units)).length && 'missing',
      units.some((unit, index) => unit > units[index - 1]) && 'order',
      ...parts.map(({ count }) => count > 9 && 'ten'),
    ]
      .filter(Boolean)
      .join();
  }
  const lead = ({ numbers }) => {
    const [first, second] = [...new Set(numbers)].map((value) => timesIn(numbers, value)).sort((a, b) => b - a);
    return first - second;
  };

  test('a delivery has one trap', () => {
    expect(difficulties.map((each) => [...new Set(many('place-value', each).map(trapsIn))].sort())).toEqual([
      ['missing'],
      ['missing', 'order'],
      ['ten'],
    ]);
  });

  test.each([
    ['number-line', 'easy', ({ from, to }) => from === 0 && to <= 100],
    ['number-line', 'medium', ({ from, to }) => from > 0 && to <= 1000],
    ['number-line', 'hard', ({ from, to, gaps }) => to <= 100_000 && [20, 25, 250].includes((to - from) / gaps)],
    ['estimate', 'easy', ({ from, to }) => from === 0 && to === 100],
    ['estimate', 'medium', ({ from, to }) => from === 0 && to === 1000],
    ['estimate', 'hard', ({ from, to, number }) => from > 0 && from < number && number < to],
    ['middle', 'easy', ({ low, high }) => low > 0 && high <= 20],
    ['middle', 'medium', ({ high }) => high > 20 && high <= 100],
    ['middle', 'hard', ({ high }) => high > 100 && high <= 1000],
    ['mode', 'easy', ({ numbers }) => numbers.length === 9],
    ['mode', 'medium', ({ numbers }) => numbers.length === 15],
    ['mode', 'hard', (puzzle) => puzzle.numbers.length === 25 && lead(puzzle) === 1],
  ])('%s at %s', (skill, difficulty, holds) => {
    expect(many(skill, difficulty).filter((puzzle) => !holds(puzzle))).toEqual([]);
  });
});

test('the keys can always reach two right places on the rail, and never more than three', () => {
  const stops = Array.from({ length: STOPS + 1 }, (_, stop) => stop);
  for (const puzzle of difficulties.flatMap((difficulty) => many('estimate', difficulty))) {
    const right = stops.filter((stop) => verdict(puzzle, valueAtStop(puzzle, stop)) === 'correct');
    expect([2, 3]).toContain(right.length);
    expect(right).toContain(stopNearest(puzzle, puzzle.number));
    expect(stops.map((stop) => stopNearest(puzzle, valueAtStop(puzzle, stop)))).toEqual(stops);
  }
});

test.each(Object.keys(trials))('%s refuses what is no whole number, and that costs nothing', (skill) => {
  const session = new Session(numberPuzzles, 'junk', { skills: [skill] });
  const before = session.view;
  for (const answer of [2.5, -1, '7', [7], 1e300])
    expect(session.play({ type: 'answer', answer })).toMatchObject({ ok: false, reason: 'wrong-form' });
  expect(session.view).toEqual(before);
});

test.each([
  [{ skills: ['number-line'], focus: 'ignored-start' }, /ignored-start is not tested at the "difficulty" easy/],
  [{ skills: ['estimate'], focus: 'half-of-top' }, /half-of-top is no mistake of the "skills" estimate/],
  [{ skills: ['spot'] }, /"spot" is not a skill here/],
  [{ shapes: ['square'] }, /shapes/],
])('the options %j are refused by name', (options, message) => {
  expect(() => new Session(numberPuzzles, '', options)).toThrow(message);
});
