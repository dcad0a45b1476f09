import { expect, test } from 'vitest';
import { numberCruncher } from '../games/number-cruncher/rules/game.ts';
import { coachingOf, commonestMistake, replayGently, skillOverTime } from './progress.ts';
import { recordOf } from './testing/records.ts';

const run = (time, ...coaching) => ({ time, coaching: coaching.map((event) => ({ type: 'coaching', ...event })) });
const atOnce = () => undefined;

test('a replay pauses before each move, and gives the run’s coaching', async () => {
  const record = recordOf('a', [1, 2, 3], { difficulty: 'hard' });
  let pauses = 0;
  const session = await replayGently(numberCruncher, record, async () => void pauses++);
  expect(pauses).toBe(3);
  expect(commonestMistake([coachingOf(record, session)])).toEqual({ mistake: 'counting-on', times: 3 });
});

test('a run with a refused move, or of newer rules, does not replay', async () => {
  const sound = recordOf('a', [1]);
  expect(await replayGently(numberCruncher, recordOf('b', [1, 99]), atOnce)).toBeUndefined();
  expect(await replayGently(numberCruncher, { ...sound, run: { ...sound.run, rules: 99 } }, atOnce)).toBeUndefined();
});

const moves = (count, skill) => Array(count).fill({ skill });

test('no point rests on under five measured moves', () => {
  expect(skillOverTime([run(1, ...moves(2, 1), {}, {}), run(2, ...moves(2, 1))])).toEqual([]);
  const runs = [
    run(1, ...moves(1, 0)),
    run(2, {}),
    run(3, ...moves(4, 1)),
    run(4, ...moves(6, 0)),
    run(5, ...moves(2, 1)),
  ];
  expect(skillOverTime(runs)).toEqual([
    { time: 3, runs: 2, moves: 5, skill: 0.8 },
    { time: 5, runs: 2, moves: 8, skill: 0.25 },
  ]);
});

test.each([11, 25, 2000])('%i runs are shared among ten points', (count) => {
  const points = skillOverTime(Array.from({ length: count }, (_, time) => run(time, ...moves(5, time / count))));
  expect(points).toHaveLength(10);
  expect(points.reduce((sum, { runs }) => sum + runs, 0)).toBe(count);
  expect(points.reduce((sum, { runs, skill }) => sum + runs * skill, 0)).toBeCloseTo((count - 1) / 2);
  expect(points.at(-1)?.time).toBe(count - 1);
});

test('the commonest mistake is counted across runs, and a tie goes to the latest', () => {
  const [a, b] = [{ mistake: 'a' }, { mistake: 'b' }];
  expect(commonestMistake([run(1, a), run(2, a, b)])).toEqual({ mistake: 'a', times: 2 });
  expect(commonestMistake([run(1, a, b), run(2, a, b)])).toEqual({ mistake: 'b', times: 2 });
  expect(commonestMistake([run(1, { skill: 1 })])).toBeUndefined();
});
