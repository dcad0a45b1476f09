import { expect, test } from 'vitest';
import { recordOf } from '../play/testing/records.ts';
import { profileOf } from './profile.ts';

test('a profile has each difficulty’s best score, and the score of its latest finished game', () => {
  const records = [
    recordOf('hard', [1], { difficulty: 'hard', score: 5 }),
    recordOf('latest', [1], { startedAt: 3, score: 160, status: 'won', hints: 2 }),
    recordOf('left', [1], { startedAt: 5, status: 'stopped' }),
    recordOf('going on', [1], { startedAt: 6 }),
    recordOf('best', [1], { startedAt: 2, score: 220, status: 'lost' }),
    recordOf('never begun', [], { startedAt: 4 }),
    recordOf('another game', [1], { game: 'grinch-heist', score: 999 }),
  ];
  expect(profileOf(records, 'number-cruncher')).toEqual([
    { difficulty: 'easy', played: 4, latest: 160, best: 220 },
    { difficulty: 'hard', played: 1, latest: undefined, best: 5 },
  ]);
});
