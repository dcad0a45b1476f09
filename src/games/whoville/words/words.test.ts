import { describe, expect, test } from 'vitest';
import { Session } from '../../../engine/session.ts';
import { loadWords } from '../../../text/index.ts';
import { whovilleGuard } from '../rules/guard/game.ts';
import { legalActions, preview } from '../rules/heist/actions.ts';
import { grinchHeist } from '../rules/heist/game.ts';
import { WHEEL, WHEEL_COUNTS } from '../rules/heist/wheel.ts';
import { reviewOf } from '../rules/review.ts';
import { guardBot } from '../rules/testing/guard.ts';
import { heistAt, heistBot } from '../rules/testing/heist.ts';
import { playOut } from '../rules/testing/play.ts';
import { guardText, heistText, reviewText } from './index.ts';
import { outlook } from './shared.ts';

const SEEDS = Array.from({ length: 30 }, (_, night) => `words ${night}`);
const isBroken = (line: string) => !/^[¡¿\p{Lu}].*[.!?»”]$/u.test(line) || /undefined|NaN|#| {2}/.test(line);

describe.each(['en-US', 'es-MX'])('Whoville in %s', async (locale) => {
  const heist = await loadWords(locale, heistText);
  const guard = await loadWords(locale, guardText);
  const review = await loadWords(locale, reviewText);

  test('whole heists are told in whole sentences', () => {
    const lines = SEEDS.flatMap((seed) => {
      const { steps, result } = playOut(grinchHeist, seed, 'easy', heistBot('any'));
      const night = reviewOf(steps, result?.outcome ?? 'lost');
      return [
        ...steps.flatMap(({ before, events }) => [
          ...heist.status(before),
          ...legalActions(before).map((move) => heist.preview(preview(before, move))),
          ...events.flatMap(heist.event),
        ]),
        ...(result ? heist.ending(result).lines : []),
        ...review.sum(night),
        ...night.turns.flatMap((turn) => [...review.movesOf(turn, heist).map(review.plainly), ...review.luckOf(turn)]),
      ];
    });
    expect(lines.filter(isBroken)).toEqual([]);
  });

  test('whole watches are told in whole sentences', () => {
    const lines = SEEDS.flatMap((seed) => {
      const { steps, result } = playOut(whovilleGuard, seed, 'medium', guardBot('anyMove'));
      const night = reviewOf(steps, result?.outcome ?? 'lost');
      return [
        ...steps.flatMap(({ before, events }) => [...guard.status(before), ...events.flatMap(guard.event)]),
        ...(result ? guard.ending(result).lines : []),
        ...night.turns.flatMap((turn) => [...review.movesOf(turn, guard).map(review.plainly), ...review.luckOf(turn)]),
      ];
    });
    expect(lines.filter(isBroken)).toEqual([]);
  });

  test.each(WHEEL_COUNTS)('$event has several lines', ({ event }) => {
    const spun = {
      type: 'spun',
      event,
      slice: WHEEL.indexOf(event),
      house: 1,
      suspicion: { before: 0, after: 0 },
    } as const;
    expect(new Set([1, 2, 3, 4].map((turn) => heist.spun({ ...spun, turn }))).size).toBeGreaterThanOrEqual(3);
  });
});

describe('in English', async () => {
  const heist = await loadWords('en-US', heistText);

  test('a hint nudges first, and names the move and its chance last', () => {
    const played = new Session(grinchHeist, 'hint', { difficulty: 'hard' }).play({ type: 'hint' });
    const event = played.ok ? played.events[0] : undefined;
    const [think, answer] = event?.type === 'hint' ? heist.hint(event) : [];
    expect(think).not.toMatch(/house \d/);
    expect(answer).toMatch(/^Best move: Sneak into house \d\. .* about 7 nights in 10\.$/);
  });

  test.each([
    [1, 'sure to win'],
    [0.999531, 'nearly every night'],
    [0.95, 'nearly every night'],
    [0.909885, 'about 9 nights'],
    [0.05, 'about 1 night in'],
    [0.000012, 'less than 1 night'],
    [0, 'cannot win'],
  ])('a chance of %f is told as “%s”', (chance, told) => {
    expect(outlook(heist, chance)).toContain(told);
  });

  test('a preview gives the chance, the cost and any warning', () => {
    const view = heistAt('1 2', { suspicion: 8 });
    expect(legalActions(view).map((move) => heist.preview(preview(view, move)))).toEqual([
      'It always works. You would be caught!',
      'It always works. You would be caught!',
      'It works 4 times in 6. Suspicion goes up 1, to 9.',
      'It works 4 times in 6. If it works, you are caught!',
      'Suspicion goes down to 6.',
    ]);
  });
});
