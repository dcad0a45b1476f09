import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../../engine/game.ts';
import { streamsOf } from '../../../../engine/random.ts';
import { HOUSES, sum } from '../street.ts';
import { guardBot, guardPolicies, watchAt } from '../testing/guard.ts';
import { errorsFrom, playOut } from '../testing/play.ts';
import { whovilleGuard } from './game.ts';
import { rankActions } from './odds.ts';
import { playAction } from './round.ts';
import { chanceBetweenRounds } from './solver.ts';
import type { GuardView } from './types.ts';

const CHANCES = {
  easy: { best: '0.995846', most: '0.604853', anyHouse: '0.213128' },
  medium: { best: '0.879982', most: '0.307057', anyHouse: '0.032793' },
  hard: { best: '0.722640', most: '0.188028', anyHouse: '0.007998' },
};

const factorial = (count: number): number => (count ? count * factorial(count - 1) : 1);

function dealsOf(houses: number, footprints = 10): number[][] {
  if (houses === 1) return [[footprints]];
  return Array.from({ length: footprints + 1 }, (_, count) =>
    dealsOf(houses - 1, footprints - count).map((rest) => [count, ...rest]),
  ).flat();
}

const chanceOf = (deal: number[]) =>
  deal.reduce((ways, count) => ways / factorial(count), factorial(10)) / deal.length ** 10;

/** The mean of `value` over every deal of the footprints, with none of the solver's short cuts. */
const overDeals = (houses: number, value: (footprints: number[]) => number) =>
  sum(dealsOf(houses).map((deal) => chanceOf(deal) * value(deal)));

/** The share of footprints that a policy's block stops, by the real rules. As the last round, it deals no other. */
function stopChance(footprints: number[], policy: 'most' | 'anyHouse') {
  const view = watchAt(footprints, { misses: 9 });
  const streams = streamsOf('unused');
  const moves = guardPolicies[policy](view);
  const stopsAt = (target: number) =>
    sum(moves.map((move) => playAction({ view, trail: { target, footprint: 0 } }, move, streams).state.view.stops));
  return sum(footprints.map((count, index) => count && count * stopsAt(index + 1))) / (10 * moves.length);
}

/** With no power-ups the rounds are alike, so five stops or more in ten is a binomial tail. */
const fiveOrMore = (stop: number) =>
  sum(
    [5, 6, 7, 8, 9, 10].map(
      (stops) =>
        (factorial(10) / factorial(stops) / factorial(10 - stops)) * stop ** stops * (1 - stop) ** (10 - stops),
    ),
  );

const bestChance = (view: GuardView) => rankActions(view)[0]?.winChance ?? Number.NaN;

describe.each(difficulties)('the watch on %s', { timeout: 120_000 }, (difficulty) => {
  const houses = HOUSES[difficulty];

  test('best play has its exact chance', () => {
    expect(chanceBetweenRounds(watchAt(Array(houses).fill(0))).toFixed(6)).toBe(CHANCES[difficulty].best);
  });

  test.each(['most', 'anyHouse'] as const)('the policy "%s" has its exact chance', (policy) => {
    const stop = overDeals(houses, (footprints) => stopChance(footprints, policy));
    expect(fiveOrMore(stop).toFixed(6)).toBe(CHANCES[difficulty][policy]);
  });

  test.each(['best', 'most', 'anyHouse'] as const)('a seeded "%s" bot wins as often as it should', (policy) => {
    const chance = Number(CHANCES[difficulty][policy]);
    expect(errorsFrom(chance, 200, whovilleGuard, difficulty, guardBot(policy))).toBeLessThan(3.5);
  });

  test('the chance between rounds is the mean of the best move’s over every deal', () => {
    // With both power-ups held, a gift changes nothing.
    const at = (footprints: number[]) =>
      watchAt(footprints, { stops: 1, misses: 4, powerUps: ['clue', 'double-block'] });
    const mean = overDeals(houses, (footprints) => bestChance(at(footprints)));
    expect(chanceBetweenRounds(at(Array(houses).fill(0)))).toBeCloseTo(mean, 12);
  });

  test('a clue’s chance is the mean of the best chances after its answers', () => {
    const { steps } = playOut(whovilleGuard, 'clues', difficulty, guardBot('most'));
    const views = steps
      .map((step) => step.before)
      .filter((view) => view.phase === 'block' && view.powerUps.includes('clue'));
    expect(views.length).toBeGreaterThan(0);
    for (const view of views) {
      for (const { move, winChance } of rankActions(view).filter((odds) => odds.move.type === 'clue')) {
        const answered = (target: number) =>
          playAction({ view, trail: { target, footprint: 0 } }, move, streamsOf('unused')).state.view;
        const mean = sum(view.footprints.map((count, index) => count && count * bestChance(answered(index + 1)))) / 10;
        expect(winChance).toBeCloseTo(mean, 12);
      }
    }
  });
});
