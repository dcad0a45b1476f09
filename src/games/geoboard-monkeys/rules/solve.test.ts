import { describe, expect, test } from 'vitest';
import { type Difficulty, difficulties } from '../../../engine/game.ts';
import { type Random, streamsOf } from '../../../engine/random.ts';
import { isTree, type Point, trees, without } from './board.ts';
import { hintSteps } from './hint-steps.ts';
import { judge } from './judge.ts';
import { puzzleFor } from './puzzle.ts';
import { cornerCounts, type Goal, type Shape, shapes } from './shapes.ts';
import { solutionNear } from './solve.ts';
import { at, changesBetween, obey, scatter } from './testing/placements.ts';

function roundOf(shape: Shape, difficulty: Difficulty, random: Random) {
  const puzzle = puzzleFor(shape, difficulty, random);
  const goal: Goal = { shape, area: puzzle.area, specialCases: 'retry' };
  return {
    ...puzzle,
    goal,
    hint: (monkeys: Point[]) => solutionNear(monkeys, shape, puzzle),
    isCorrect: (monkeys: Point[]) =>
      monkeys.length === cornerCounts[shape] && judge(monkeys, goal).verdict === 'correct',
  };
}

function oneChangeAway(monkeys: Point[], pinned: Point[]): Point[][] {
  const fewer = without(monkeys, pinned).map((monkey) => without(monkeys, [monkey]));
  const free = without(trees, monkeys);
  return [...fewer, ...[monkeys, ...fewer].flatMap((kept) => free.map((tree) => [...kept, tree]))];
}

describe.each(difficulties)('on %s', (difficulty) => {
  test.each(shapes)('hints lead from anywhere to a %s, one monkey at a time', (shape) => {
    const random = streamsOf(difficulty)(shape);
    for (let trial = 0; trial < 12; trial++) {
      const { pinned, goal, hint, isCorrect } = roundOf(shape, difficulty, random);
      let monkeys = scatter(random, random.int(0, 12), pinned, random.pick([3, 10]));
      for (let change = 0; change < 14 && !isCorrect(monkeys); change++) {
        const solution = hint(monkeys);
        expect([isCorrect(solution), solution.every(isTree), without(pinned, solution)]).toEqual([true, true, []]);
        monkeys = obey(monkeys, hintSteps(monkeys, solution, goal));
      }
      expect(isCorrect(monkeys)).toBe(true);
      expect(hint(monkeys)).toEqual(monkeys);
    }
  });

  test.each(shapes)('a %s spoiled by one monkey is mended by one', (shape) => {
    const random = streamsOf(difficulty)(`${shape} spoiled`);
    for (let trial = 0; trial < 12; trial++) {
      const { pinned, hint, isCorrect } = roundOf(shape, difficulty, random);
      const solved = hint(scatter(random, cornerCounts[shape], pinned));
      const fewer = without(solved, [random.pick(without(solved, pinned))]);
      const stray = random.pick(without(trees, solved));
      for (const monkeys of [fewer, [...fewer, stray], [...solved, stray]].map(random.shuffle)) {
        const solution = hint(monkeys);
        expect([isCorrect(solution), changesBetween(monkeys, solution)]).toEqual([true, isCorrect(monkeys) ? 0 : 1]);
      }
    }
  });

  test.each(shapes)('a hint for a %s changes more than one monkey only when it must', (shape) => {
    const random = streamsOf(difficulty)(`${shape} scattered`);
    for (let trial = 0; trial < 5; trial++) {
      const { pinned, hint, isCorrect } = roundOf(shape, difficulty, random);
      const monkeys = scatter(random, cornerCounts[shape] + random.int(-1, 1), pinned, random.pick([2, 10]));
      if (changesBetween(monkeys, hint(monkeys)) > 1)
        expect(oneChangeAway(monkeys, pinned).find(isCorrect)).toBeUndefined();
    }
  });
});

test.each(shapes)('puzzles for a %s vary, and can be solved', (shape) => {
  const random = streamsOf('puzzles')(shape);
  for (const difficulty of ['medium', 'hard'] as const) {
    const rounds = Array.from({ length: 100 }, () => roundOf(shape, difficulty, random));
    for (const { pinned, area, answer, isCorrect } of rounds) {
      expect([new Set(pinned.map(({ x }) => x)).size, new Set(pinned.map(({ y }) => y)).size]).toEqual([2, 2]);
      expect([isCorrect(answer), answer.every(isTree), without(pinned, answer)]).toEqual([true, true, []]);
      expect(Number.isInteger(area)).toBe(difficulty === 'hard');
    }
    expect(new Set(rounds.map(({ pinned }) => JSON.stringify(pinned))).size).toBeGreaterThan(70);
  }
});

describe('a hint’s steps', () => {
  const goal: Goal = { shape: 'square', specialCases: 'retry' };
  const square = at('0,0 3,0 3,3 0,3');

  test('give the property, then which monkey, then where', () => {
    expect(hintSteps(at('0,0 3,0 3,3 0,4'), square, goal)).toMatchObject([
      { type: 'property', judgement: { mistake: 'not-parallel' } },
      { type: 'which', from: { x: 0, y: 4 } },
      { type: 'move', from: { x: 0, y: 4 }, to: { x: 0, y: 3 } },
    ]);
  });

  test('add or remove a monkey', () => {
    expect(hintSteps(square.slice(1), square, goal).at(-1)).toEqual({ type: 'add', to: { x: 0, y: 0 } });
    expect(hintSteps([...square, { x: 9, y: 9 }], square, goal).at(-1)).toEqual({
      type: 'remove',
      from: { x: 9, y: 9 },
    });
  });

  test('leave alone a special case that would win', () => {
    const rhombus = at('0,0 5,0 8,4 3,4');
    expect(hintSteps(square, rhombus, { shape: 'rhombus', specialCases: 'accept' })).toEqual([{ type: 'ready' }]);
  });
});

test('two rows of four make no octagon, and take two moves to mend', () => {
  const { hint, isCorrect } = roundOf('octagon', 'easy', streamsOf('rows')('octagon'));
  const monkeys = at('7,10 6,0 2,0 1,10 0,0 8,0 3,10 4,10');
  expect([monkeys, ...oneChangeAway(monkeys, [])].find(isCorrect)).toBeUndefined();
  expect([isCorrect(hint(monkeys)), changesBetween(monkeys, hint(monkeys))]).toEqual([true, 2]);
});
