import { expect, test } from 'vitest';
import { possibleFootprints } from '../../rules/guard/actions.ts';
import { whovilleGuard } from '../../rules/guard/game.ts';
import { guardBot, watchAt } from '../../rules/testing/guard.ts';
import { playOut } from '../../rules/testing/play.ts';
import { beatsOf, blocksOf } from './show.ts';
import { stakesOf } from './tension.ts';

test('he dithers more in each of the last three rounds, and only between paths that he could take', () => {
  const blocks = playOut(whovilleGuard, 's1', 'medium', guardBot('most')).steps.filter(
    ({ move }) => move.type === 'block',
  );
  const feints = blocks.map((step) => beatsOf(step).flatMap(({ scene }) => (typeof scene === 'number' ? scene : [])));
  expect(feints.map(({ length }) => length)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 2, 3]);
  for (const [round, step] of blocks.entries()) {
    expect(feints[round].filter((house) => !possibleFootprints(step.before)[house - 1])).toEqual([]);
    expect(feints[round][0]).not.toBe(blocksOf([step])[0].target);
  }
});

test.each([
  [0, 0, 'open'],
  [0, 5, 'must-stop'],
  [4, 1, 'one-more'],
  [4, 5, 'one-more'],
  [3, 6, 'too-late'],
  [5, 0, 'safe'],
])('after %i stops and %i misses the stakes are %s', (stops, misses, stakes) => {
  expect(stakesOf(watchAt([5, 5, 0], { stops, misses }))).toBe(stakes);
});
