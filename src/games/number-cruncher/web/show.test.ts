import { expect, test } from 'vitest';
import { guess, start } from '../rules/testing/bots.ts';
import { beatsOf, isStillHeld } from './show.ts';

/** With the seed "a" on Easy, the first level's secrets are 10, 1 and 7. */
function lastStep(guesses) {
  const session = start('a');
  for (const value of guesses) guess(session, value);
  return session.steps.at(-1);
}

test.each([
  [[5], []],
  [[10], ['track-solved']],
  [[10, 1, 7], ['level-complete']],
  [[1, 2, 3, 4, 5], ['out-of-tries']],
])('%j holds %j, and times nothing', (guesses, held) => {
  expect(beatsOf(lastStep(guesses))).toEqual(held.map((type) => ({ scene: expect.objectContaining({ type }) })));
});

test.each([
  [[], undefined, false],
  [[5], undefined, false],
  [[10], undefined, true],
  [[10, 1, 7], undefined, true],
  [[10, 1, 7], { damaged: true }, true],
  // The draft, as the first release stored it.
  [[10, 1, 7], 1, false],
])('after %j with the draft %j, a reload holds the show: %s', (guesses, draft, isHeld) => {
  expect(isStillHeld(lastStep(guesses), { read: () => draft })).toBe(isHeld);
});
