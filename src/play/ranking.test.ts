import { expect, test } from 'vitest';
import { topTen } from './ranking.ts';

const record = (id, score, more = {}) => ({
  id,
  score,
  status: 'won',
  hints: 0,
  chosenSeed: false,
  updatedAt: 1,
  run: { game: 'a', options: { difficulty: 'easy' } },
  ...more,
});
const ids = (records) => topTen(records, 'a', 'easy').map(({ id }) => id);

test('the ten best are kept, and a tie goes to the earlier run', () => {
  const twelve = Array.from({ length: 12 }, (_, score) => record(score, score));
  expect(ids([record('late', 11, { updatedAt: 2 }), ...twelve])).toEqual([11, 'late', 10, 9, 8, 7, 6, 5, 4, 3]);
});

test('only ended runs with no hint and no chosen seed are ranked', () => {
  const records = [
    record('hinted', 9, { hints: 1 }),
    record('seeded', 9, { chosenSeed: true }),
    record('playing', 9, { status: 'playing' }),
    record('other game', 9, { run: { game: 'b', options: { difficulty: 'easy' } } }),
    record('harder', 9, { run: { game: 'a', options: { difficulty: 'hard' } } }),
    record('left at once', 0, { status: 'stopped' }),
    record('stopped', 5, { status: 'stopped' }),
    record('lost', 0, { status: 'lost' }),
  ];
  expect(ids(records)).toEqual(['stopped', 'lost']);
});
