import { expect, test } from 'vitest';
import { openRun } from '../../../engine/open.ts';
import golden from '../fixtures/golden-puzzles.json';
import { chancePuzzles } from './game.ts';

// A seed must give the same set in every later release. These runs are never recorded again; fields may be added.
test.each(golden)('the set with the seed $run.seed plays as it always has', ({ run, answered, result }) => {
  const session = openRun([chancePuzzles], run);
  const verdictOf = ({ correct, mistake }) => (correct ? 'correct' : mistake);
  expect(session.steps.map(({ before, events }) => [before.puzzle, verdictOf(events[0])])).toMatchObject(answered);
  expect(session.result).toMatchObject(result);
});
