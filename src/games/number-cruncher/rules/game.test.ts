import { describe, expect, test } from 'vitest';
import { openRun } from '../../../engine/open.ts';
import golden from '../fixtures/golden-runs.json' with { type: 'json' };
import { numberCruncher } from './game.ts';
import { layoutOf, nextMax } from './levels.ts';
import { medalsFor } from './medals.ts';
import { climbTo, guess, halveToEnd, miss, secretOf, solveIn, start } from './testing/bots.ts';

const ofType = (events, type) => events.find((event) => event.type === type);
const playLevel = (session, used) => ofType(used.map((count) => solveIn(session, count)).at(-1), 'level-complete');

describe('levels', () => {
  test('the ladder has 46 rungs, from 10 to 1,000,000', () => {
    const ladder = [10];
    while (nextMax(ladder.at(-1))) ladder.push(nextMax(ladder.at(-1)));
    expect(ladder).toHaveLength(46);
    expect(ladder.slice(7, 12)).toEqual([80, 90, 100, 200, 300]);
    expect(ladder.slice(17, 20)).toEqual([900, 1000, 2000]);
    expect(ladder.slice(-2)).toEqual([900_000, 1_000_000]);
  });

  test.each([
    [undefined, 10, 3, 5],
    ['easy', 10, 3, 5],
    ['medium', 100, 5, 7],
    ['hard', 1000, 7, 11],
  ])('%s starts at 1..%i with %i tracks of %i tries', (difficulty, max, tracks, triesLeft) => {
    const { view } = start('a', { difficulty });
    expect(view).toMatchObject({ level: 1, max, track: 1, low: 1, high: max, triesLeft, bank: 0, score: 0 });
    expect(view.tracks).toEqual(Array(tracks).fill({ guesses: [] }));
  });

  test('tracks and tries follow the range, not the difficulty', () => {
    expect([90, 100, 900, 1000].map((max) => Object.values(layoutOf(max)))).toEqual([
      [3, 5],
      [5, 7],
      [5, 7],
      [7, 11],
    ]);
    expect(climbTo(start('a'), 100).view).toMatchObject({ level: 10, tries: 7, tracks: { length: 5 } });
  });

  test('a finish line wins, and the view keeps the last level', () => {
    const session = halveToEnd(start('a', { levels: 3 }));
    expect(session.result).toEqual({
      outcome: 'won',
      score: session.view.score,
      hints: 0,
      levelsCompleted: [10, 20, 30],
    });
    expect(session.view).toMatchObject({ level: 3, max: 30, track: 3 });
    expect(ofType(session.steps.at(-1).events, 'level-complete')).not.toHaveProperty('nextMax');
  });

  test('clearing the last rung wins, even short of the finish line', () => {
    const session = climbTo(start('a', { difficulty: 'hard', levels: 99 }), 1_000_000);
    playLevel(session, Array(7).fill(1));
    expect(session.result).toMatchObject({ outcome: 'won', levelsCompleted: { length: 28, 27: 1_000_000 } });
  });

  test.each([0, -1, 1.5, '3', null])('a finish line of %j is refused by name', (levels) => {
    expect(() => start('a', { levels })).toThrow('"levels"');
  });

  test('medals are for the first level and for three exact ranges', () => {
    expect(medalsFor([])).toEqual([]);
    expect(medalsFor([10, 90])).toEqual(['first-level']);
    expect(medalsFor([1000, 2000, 10_000])).toEqual(['first-level', 'thousand', 'ten-thousand']);
  });
});

describe('spares and score', () => {
  test('the worked score', () => {
    const session = start('a');
    expect(playLevel(session, [2, 3, 4])).toMatchObject({
      earned: 6,
      bank: 6,
      bankPoints: 60,
      bonusPoints: 100,
      score: 160,
      nextMax: 20,
    });
    expect(session.view).toMatchObject({ level: 2, max: 20, track: 1, bank: 6, score: 160 });
    expect(playLevel(session, [6, 4, 5])).toMatchObject({
      earned: 1,
      bank: 6,
      bankPoints: 60,
      bonusPoints: 0,
      score: 220,
    });
  });

  test('spares cannot be spent in the level that earned them', () => {
    const session = start('a');
    solveIn(session, 1);
    const secret = secretOf(session);
    miss(session, 4);
    expect(session.result).toBeUndefined();
    expect(ofType(miss(session, 1), 'out-of-tries')).toEqual({ type: 'out-of-tries', secret });
    expect(session.result).toEqual({ outcome: 'lost', score: 0, hints: 0, levelsCompleted: [] });
    expect(session.view).toMatchObject({ earned: 4, bank: 0, triesLeft: 0 });
  });

  test('the last spare can find the secret, or end the game', () => {
    const [found, lost] = [start('a'), start('a')];
    for (const session of [found, lost]) {
      playLevel(session, [5, 5, 3]);
      expect(ofType(miss(session, 6), 'spare-spent')).toEqual({ type: 'spare-spent', bank: 1 });
    }
    expect(solveIn(found, 1).slice(0, 2)).toMatchObject([
      { type: 'spare-spent', bank: 0 },
      { used: 7, spares: 0 },
    ]);
    expect(found.view).toMatchObject({ track: 2, triesLeft: 5, bank: 0 });
    miss(lost, 1);
    expect(lost.result).toMatchObject({ outcome: 'lost', score: 20, levelsCompleted: [10] });
  });
});

describe('guesses', () => {
  test.each([
    [4.5, 'not-a-whole-number'],
    [Infinity, 'not-a-whole-number'],
    [0, 'out-of-range'],
    [-0, 'out-of-range'],
    [11, 'out-of-range'],
    [5, 'already-guessed'],
    ['7', 'invalid-move'],
    [NaN, 'invalid-move'],
  ])('%j is refused as %s, and costs nothing', (value, reason) => {
    const session = start('a');
    guess(session, 5);
    const { view } = session;
    expect(session.play({ type: 'guess', value })).toEqual({ ok: false, reason });
    expect(session.view).toBe(view);
  });

  test('a guess that was ruled out costs a try and leaves the bounds', () => {
    const session = start('a');
    expect(guess(session, 5)[0]).toEqual({ type: 'too-low', value: 5, low: 6, high: 10, ruledOut: 5 });
    expect(guess(session, 2)[0]).toEqual({ type: 'too-low', value: 2, low: 6, high: 10, ruledOut: 0 });
    expect(session.view).toMatchObject({ low: 6, high: 10, triesLeft: 3 });
  });

  test('a hint is the middle, rounded down, and changes nothing', () => {
    const session = start('a');
    const { view } = session;
    expect(session.play({ type: 'hint' })).toEqual({ ok: true, events: [{ type: 'hint', guess: 5 }] });
    expect(session.view).toBe(view);
  });

  test('two secrets that give the same answers give the same view and events', () => {
    const seen = ['a', 'b', 'c'].map((seed) => {
      const session = start(seed, { difficulty: 'hard' });
      return {
        secret: secretOf(session),
        shown: JSON.stringify([guess(session, 1), guess(session, 1000), session.view]),
      };
    });
    expect(new Set(seen.map(({ secret }) => secret)).size).toBe(3);
    expect(new Set(seen.map(({ shown }) => shown)).size).toBe(1);
  });

  test('a seed gives the same secrets however it is played', () => {
    const secrets = (used) => playLevel(start('b'), used).tracks.map(({ secret }) => secret);
    expect(secrets([5, 4, 3])).toEqual(secrets([1, 1, 1]));
  });
});

test.each(golden)('the golden run on $run.options.difficulty plays as it always has', ({ run, secrets, result }) => {
  const session = openRun([numberCruncher], run);
  expect(session.steps.flatMap(({ events }) => ofType(events, 'track-solved')?.secret ?? [])).toEqual(secrets);
  expect(session.result).toEqual(result);
});

// Near a median the climb is flat enough that a sample lands a rung to either side.
test.each([
  ['easy', 500, 700],
  ['medium', 400, 600],
  ['hard', 8000, 10_000],
])('on %s, the median halving player goes out between 1..%i and 1..%i', (difficulty, least, most) => {
  const ends = Array.from({ length: 101 }, (_, seed) => halveToEnd(start(`${seed}`, { difficulty })).view.max);
  expect(ends.sort((a, b) => a - b)[50]).toSatisfy((median) => median >= least && median <= most);
});
