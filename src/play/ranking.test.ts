import { expect, test } from 'vitest';
import { openRun } from '../engine/open.ts';
import { Session } from '../engine/session.ts';
import { gameOf } from '../games/rules.ts';
import { hintedMove } from '../games/testing/moves.ts';
import { tablesOf, topTen } from './ranking.ts';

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
const ids = (records) => topTen({ id: 'a' }, records, { difficulty: 'easy' }).map(({ id }) => id);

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

test('each length of NumberCruncher has its own tables', () => {
  const game = gameOf('number-cruncher');
  const records = [10, undefined, 3].map((levels) =>
    record(`to ${levels}`, 5, { run: { game: game.id, options: { difficulty: 'easy', levels } } }),
  );
  const tables = tablesOf(game, records).map((table) => topTen(game, records, table).map(({ id }) => id));
  expect(tables).toEqual([['to undefined'], [], [], ['to 3'], [], [], ['to 10'], [], []]);
});

test('stars break a tie in Geoboard Monkeys, also for the last place', () => {
  const game = gameOf('geoboard-monkeys');
  function win(...slips) {
    const session = new Session(game, 'tuesday', {});
    for (const move of slips) session.play(move);
    while (!session.result) session.play(hintedMove(openRun([game], session.toJSON())));
    return session.toJSON();
  }
  const slipped = win({
    type: 'generate',
    monkeys: [
      { x: 0, y: 0 },
      { x: 3, y: 0 },
      { x: 0, y: 3 },
    ],
  });
  const early = Array.from({ length: 10 }, (_, id) => record(id, 1100, { run: slipped }));
  const table = topTen(game, [...early, record('clean', 1100, { run: win(), updatedAt: 2 })], { difficulty: 'easy' });
  expect(table.map(({ id, stars }) => [id, stars])).toEqual([
    ['clean', 33],
    ...early.slice(0, 9).map(({ id }) => [id, 32]),
  ]);
});
