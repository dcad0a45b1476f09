import { expect, test } from 'vitest';
import type { Game } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import golden from '../fixtures/golden-runs.json';
import { whovilleGuard } from './guard/game.ts';
import { grinchHeist } from './heist/game.ts';

// A seed must give the same night in every later release. These runs are never recorded again; fields may be added.
test.each(golden)('$run.game with the seed $run.seed plays as it always has', ({ run, start, events, end, result }) => {
  const game: Game = run.game === 'grinch-heist' ? grinchHeist : whovilleGuard;
  const session = openRun([game], run);
  expect(session.steps[0]?.before).toMatchObject(start);
  expect(session.steps.flatMap((step) => step.events)).toMatchObject(events);
  expect(session.view).toMatchObject(end);
  expect(session.result).toMatchObject(result);
});
