import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isCoaching } from '../engine/game.ts';
import { openRun } from '../engine/open.ts';
import { allGames } from '../games/rules.ts';
import { COACHING, isStuck, NO_WORK, summaryAfter } from './work.ts';

test('stored summaries are worked out again whenever the coaching of a golden run changes', () => {
  const files = readdirSync('src/games', { recursive: true }).filter((name) => /golden-runs.*\.json$/.test(name));
  const runs = files.sort().flatMap((name) => JSON.parse(readFileSync(`src/games/${name}`, 'utf8')));
  const summaries = runs.map(({ run }) => {
    const { steps, levels } = openRun(allGames, run);
    const findings = steps.map(({ move, events }, index) => ({
      bookmark: { run: '', move: index, at: 0 },
      lesson: 1,
      hint: move.type === 'hint',
      coaching: events.find(isCoaching),
    }));
    return summaryAfter(NO_WORK, [{ run: { game: run.game, levels }, findings }], 1, 0);
  });
  const text = JSON.stringify(summaries, (key, value) => (key === 'skillSum' ? value.toFixed(6) : value));
  const fingerprint = createHash('sha256').update(text).digest('hex').slice(0, 8);
  expect(COACHING, `Set COACHING in src/classroom/work.ts to '${fingerprint}'`).toBe(fingerprint);
});

test('three puzzles that are wrong at the first try flag a pupil, until one is solved alone or they start a hunt', () => {
  const [wrong, helped, alone] = [{ mistake: 'slid', skill: 0 }, {}, { skill: 1 }];
  const after = (...moves) => {
    const findings = moves.map(({ run = 'set', ...coaching }, move) => ({
      bookmark: { run, move, at: move },
      lesson: 1,
      set: {},
      coaching,
    }));
    return summaryAfter(NO_WORK, [{ run: { game: 'shape-puzzles', levels: 0 }, findings }], 1, 99).standing;
  };
  const stuckAfter = (...moves) => isStuck(after(...moves));
  const three = [wrong, helped, wrong, helped, wrong, helped];
  expect(stuckAfter(...three.slice(2))).toBe(false);
  expect(stuckAfter(...three)).toBe(true);
  expect(after(...three).lastAttempt.move).toBe(4);
  expect(stuckAfter(...three, alone)).toBe(false);
  expect(stuckAfter(...three, { run: 'hunt' })).toBe(false);
});
