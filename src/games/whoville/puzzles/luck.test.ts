import { expect, test } from 'vitest';
import { claimOf, drawsFromEach, misleads, misleadsAbout, spinsOf, winsIn } from './luck.ts';

const run = (wins, draws = 200) => Array.from({ length: draws }, (_, draw) => draw < wins);

test.each([
  [114, 1 / 2, 1 / 2, false],
  [115, 1 / 2, 1 / 2, true],
  [104, 1 / 2, 0.55, false],
  [105, 1 / 2, 0.55, true],
  [100, 1 / 2, 5 / 3, false],
  [0, 0, 1 / 4, false],
])('%i of 200 at a true share of %d, answered with %d, misleads: %s', (wins, truth, answered, expected) => {
  expect(misleads(run(wins), truth, answered)).toBe(expected);
});

test.each([
  [99, 14 / 30, 'unlikely', false],
  [100, 14 / 30, 'even', true],
  [103, 14 / 30, 'unlikely', true],
  [0, 1 / 30, 'impossible', true],
  [0, 0, 'unlikely', false],
  [108, 1 / 2, 'even', false],
  [102, 1 / 2, 'likely', false],
  [108, 1 / 2, 'likely', true],
  [108, 1 / 2, 'unlikely', false],
  [120, 1 / 2, 'even', true],
])('%i of 200 at a true share of %d, answered with %s, misleads: %s', (wins, truth, word, expected) => {
  expect(misleadsAbout(run(wins), truth, 1 / 2, claimOf(word, 1 / 2))).toBe(expected);
});

test('it is the child’s own wheel that spins', () => {
  const [puzzle, draws] = [{ slices: 8, chance: [3, 4] }, run(150)];
  expect(spinsOf(puzzle, 6, draws)).toBe(draws);
  expect([0, 8, 9].map((painted) => winsIn(spinsOf(puzzle, painted, draws)))).toEqual([0, 200, 200]);
  expect(Math.abs(winsIn(spinsOf(puzzle, 2, draws)) - 50)).toBeLessThan(20);
});

test('every sack is drawn from, the same way each time that it is asked', () => {
  const puzzle = { sacks: [1, 9, 3, 6].map((presents) => ({ presents, socks: 10 - presents })) };
  const runs = drawsFromEach(puzzle, run(180));
  expect(runs).toEqual(drawsFromEach(puzzle, run(180)));
  for (const [index, wins] of [20, 180, 60, 120].entries())
    expect(Math.abs(winsIn(runs[index]) - wins)).toBeLessThan(22);
});
