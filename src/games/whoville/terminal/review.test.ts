import { expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { loadWords } from '../../../text/index.ts';
import { whovilleGuard } from '../rules/guard/game.ts';
import { reviewOf } from '../rules/review.ts';
import { guardBot } from '../rules/testing/guard.ts';
import { playOut } from '../rules/testing/play.ts';
import { guardText, reviewText } from '../words/index.ts';
import { review } from './review.ts';

const guard = await loadWords('en-US', guardText);
const words = await loadWords('en-US', reviewText);
const output = { locale: 'en-US', plain: true, paint: new Proxy({}, { get: () => (text) => text }) };
const printed = async (session) => (await review(output, session, guard, 'Chance')).join('\n');
const points = (text) => Number(text.replace('−', '-'));

const watches = difficulties.flatMap((difficulty) =>
  Array.from({ length: 60 }, (_, night) => playOut(whovilleGuard, `c${night}`, difficulty, guardBot('anyMove'))),
);

test('the round that is named is the one that is shown to cost most, and its moves’ costs add up to it', async () => {
  let shared = 0;
  for (const session of watches) {
    const text = await printed(session);
    const costs = [...text.matchAll(/Round \d+\. Your choice: (\S+)\./g)].map(([, cost]) => points(cost));
    const named = Number(/Round (\d+) cost you the most/.exec(text)?.[1]);
    const blamed = [...text.matchAll(/^You: .* \((\S+)\)/gm)].map(([, cost]) => points(cost));
    expect(costs[named - 1] ?? 0).toBe(Math.min(...costs));
    expect(blamed.reduce((sum, cost) => sum + cost, 0)).toBe(Math.min(...costs));
    shared += Number(blamed.length > 1);
  }
  expect(shared).toBeGreaterThan(10);
});

test('a child who picks a reward is never told to count footprints', () => {
  const rewards = watches
    .flatMap(({ steps, result }) => reviewOf(steps, result.outcome).turns)
    .flatMap((turn) => words.movesOf(turn, guard))
    .filter(({ chose, advice }) => chose.includes('Take') && advice);
  expect(rewards.length).toBeGreaterThan(0);
  expect(rewards.filter(({ remark, advice }) => /footprint|count/i.test(remark + advice))).toEqual([]);
});

test('on the night c244, round 8 cost the most', async () => {
  const plan = [[2], [2], [1], [1, 4], [1, 5], [2, 3], [5], 2, [2], [1, 5], [2, 4]];
  const session = playOut(whovilleGuard, 'c244', 'medium', ({ phase, powerUps }) => {
    if (phase === 'reward')
      return { type: 'take', powerUp: powerUps.includes('double-block') ? 'clue' : 'double-block' };
    const next = plan.shift();
    return Array.isArray(next) ? { type: 'block', houses: next } : { type: 'clue', house: next };
  });
  const text = await printed(session);
  expect(text).toContain('Round 8. Your choice: −27.');
  expect(text).toMatch(/Round 8 cost you the most\.\nYou: Use the Clue at house 2 \(−\d+\).*\nYou: /);
});
