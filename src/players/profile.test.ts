import { expect, test } from 'vitest';
import { recordOf } from '../play/testing/records.ts';
import { profileOf } from './profile.ts';

test('a profile has the latest and best score and the levels of each difficulty that was played', () => {
  const records = [
    recordOf('hard', [1], { difficulty: 'hard', score: 5 }),
    recordOf('latest', [1], { startedAt: 3, score: 160, levels: 1, hints: 2 }),
    recordOf('best', [1], { startedAt: 2, score: 220, levels: 2, status: 'lost' }),
    recordOf('never begun', [], { startedAt: 4 }),
    recordOf('another game', [1], { game: 'grinch-heist', score: 999 }),
  ];
  expect(profileOf(records, 'number-cruncher')).toEqual([
    { difficulty: 'easy', played: 2, latest: 160, best: 220, levels: 3 },
    { difficulty: 'hard', played: 1, latest: 5, best: 5, levels: 0 },
  ]);
});
