import { describe, expect, test } from 'vitest';
import { streamsOf } from '../../../../engine/random.ts';
import { Session } from '../../../../engine/session.ts';
import { sum } from '../street.ts';
import { guardBot, watchAt } from '../testing/guard.ts';
import { riggedStreams } from '../testing/luck.ts';
import { playOut } from '../testing/play.ts';
import { blockChance, clueCovers } from './actions.ts';
import { whovilleGuard } from './game.ts';
import { beginRound } from './round.ts';
import type { GuardAction, GuardPowerUp, GuardView } from './types.ts';

const block = (...houses: number[]): GuardAction => ({ type: 'block', houses });
const clue = (house: number): GuardAction => ({ type: 'clue', house });
const take = (powerUp: GuardPowerUp): GuardAction => ({ type: 'take', powerUp });

const TRACKS = [4, 0, 3, 1, 2];
const BOTH: GuardPowerUp[] = ['clue', 'double-block'];
const noGift = riggedStreams(() => 1);

function play(view: GuardView, move: GuardAction, target = 1) {
  const change = whovilleGuard.play({ view, trail: { target, footprint: 0 } }, move, noGift);
  if ('reason' in change) throw new Error(change.reason);
  const { state, events } = change;
  return {
    view: state.view,
    events,
    result: whovilleGuard.result(state),
    coaching: events.find((event) => event.type === 'coaching'),
  };
}

function hintFor(view: GuardView) {
  const solve = whovilleGuard.hint({ view, trail: { target: 1, footprint: 0 } }, { type: 'hint' });
  return typeof solve === 'function' && solve();
}

describe('a round', () => {
  test('deals ten footprints, and he follows one of them', () => {
    for (let night = 0; night < 200; night++) {
      const { view, trail } = beginRound(7, watchAt([]), streamsOf(`deal ${night}`));
      expect(sum(view.footprints)).toBe(10);
      expect(trail.footprint).toBeLessThan(view.footprints[trail.target - 1] ?? 0);
    }
  });

  test('opens with each gift one time in eight, which does nothing if it is held', () => {
    const opened = [0, 1, 2, 3].flatMap((quarter) =>
      [0, 1].map((half) => {
        const luck = riggedStreams((_, size) => (size === 4 ? quarter : half));
        return beginRound(5, watchAt([], { powerUps: ['clue'] }), luck).view;
      }),
    );
    expect(opened.filter((view) => view.gift)).toMatchObject([
      { gift: { powerUp: 'clue', alreadyHeld: true }, powerUps: ['clue'] },
      { gift: { powerUp: 'double-block', alreadyHeld: false }, powerUps: BOTH },
    ]);
  });

  test.each([
    [1, 'lower', 4, 4],
    [3, 'here', 3, 3],
    [5, 'higher', 2, 3],
  ])('a clue at house 3 for a target of %i says %s', (target, answer, covered, possible) => {
    const { view } = play(watchAt(TRACKS, { powerUps: ['clue'] }), clue(3), target);
    expect(view).toMatchObject({ clue: { house: 3, answer }, powerUps: [], phase: 'block', round: 1 });
    expect(blockChance(view, [target])).toEqual({ covered, possible });
  });

  test('a clue covers the largest pile on each side, and its own', () => {
    expect([1, 2, 3, 4, 5].map((house) => clueCovers(TRACKS, house))).toEqual([7, 7, 9, 7, 6]);
  });

  test('a stop scores, and its reward belongs to the same round', () => {
    const stop = play(watchAt(TRACKS, { powerUps: ['double-block'] }), block(3, 1));
    expect(stop.events[0]).toMatchObject({ type: 'blocked', target: 1, stopped: true, covered: 7, possible: 10 });
    expect(stop.view).toMatchObject({ round: 1, phase: 'reward', stops: 1, score: 100, powerUps: [] });
    expect(play(stop.view, take('clue')).view).toMatchObject({ round: 2, phase: 'block', powerUps: ['clue'] });
  });

  test('there is no reward after a miss, or when both power-ups are held', () => {
    const asked = watchAt(TRACKS, { clue: { house: 2, answer: 'higher' } });
    const missed = play(asked, block(3), 5).view;
    expect(missed).toMatchObject({ round: 2, phase: 'block', stops: 0 });
    expect(missed).not.toHaveProperty('clue');
    expect(play(watchAt(TRACKS, { powerUps: BOTH }), block(1)).view).toMatchObject({
      round: 2,
      phase: 'block',
      stops: 1,
    });
  });

  test.each([
    [block(), {}, 'one-or-two-houses'],
    [block(1, 2, 3), { powerUps: BOTH }, 'one-or-two-houses'],
    [block(0), {}, 'no-such-house'],
    [block(6), {}, 'no-such-house'],
    [clue(1.5), { powerUps: BOTH }, 'no-such-house'],
    [block(2, 2), { powerUps: BOTH }, 'same-house'],
    [block(1, 2), {}, 'no-double-block'],
    [clue(2), {}, 'no-clue'],
    [block(1, 2), { powerUps: ['double-block'], clue: { house: 3, answer: 'lower' } }, 'one-power-up-a-round'],
    [take('clue'), {}, 'no-reward'],
    [take('clue'), { phase: 'reward', stops: 1, powerUps: ['clue'] }, 'already-held'],
    [block(1), { phase: 'reward', stops: 1 }, 'take-reward-first'],
  ] satisfies [GuardAction, Partial<GuardView>, string][])('%j in %j is refused: %s', (move, view, reason) => {
    expect(() => play(watchAt(TRACKS, view), move)).toThrow(reason);
  });
});

describe('a night', () => {
  test.each([
    [1, { outcome: 'won', stops: 5, christmasSaved: true }],
    [3, { outcome: 'lost', stops: 4, christmasSaved: false }],
  ])('ends after round 10 with no reward (target %i)', (target, expected) => {
    const { view, result } = play(watchAt(TRACKS, { stops: 4, misses: 5 }), block(1), target);
    expect(result).toEqual(expected);
    expect(view).toMatchObject({ round: 10, phase: 'block', footprints: TRACKS });
  });

  test('has ten rounds, whose luck is the same whatever the player chooses', () => {
    const trails = (policy: 'best' | 'anyHouse') =>
      playOut(whovilleGuard, 'same luck', 'medium', guardBot(policy)).steps.flatMap(({ before, events: [event] }) =>
        event?.type === 'blocked' ? [[before.footprints, before.gift?.powerUp, event.target]] : [],
      );
    expect(trails('best')).toHaveLength(10);
    expect(trails('best')).toEqual(trails('anyHouse'));
  });

  test('nothing shown before the block depends on his target', () => {
    const view = watchAt(TRACKS, { powerUps: BOTH });
    expect(play(view, clue(3), 4)).toEqual(play(view, clue(3), 5));
    expect(play(view, block(3), 3).coaching).toEqual(play(view, block(3), 1).coaching);
    expect(JSON.stringify(new Session(whovilleGuard, 'secret').view)).not.toMatch(/target|trail/);
  });
});

describe('coaching', () => {
  const lastChance = { stops: 4, misses: 5 };

  test.each([
    ['unused-power-up', { powerUps: ['clue'] }, block(1)],
    ['unused-power-up', { powerUps: ['double-block'] }, block(4)],
    ['unlikely-house', {}, block(3)],
    ['unlikely-house', { powerUps: ['double-block'] }, block(1, 5)],
    ['unlikely-house', { clue: { house: 3, answer: 'higher' } }, block(1)],
    ['weaker-choice', { powerUps: ['clue'] }, clue(5)],
    ['weaker-choice', { powerUps: BOTH }, block(1, 3)],
    [undefined, { powerUps: BOTH }, clue(3)],
    [undefined, { stops: 5, misses: 4 }, block(2)],
  ] satisfies [string | undefined, object, GuardAction][])('names the mistake %s (%#)', (mistake, view, move) => {
    expect(play(watchAt(TRACKS, { ...lastChance, ...(view as object) }), move, 5).coaching?.mistake).toBe(mistake);
  });

  test('a hint gives the best move and its chance', () => {
    const view = watchAt(TRACKS, { ...lastChance, powerUps: BOTH });
    expect(hintFor(view)).toEqual({ type: 'hint', move: clue(3), winChance: 0.9 });
  });

  test.each([
    [{ stops: 5, powerUps: ['double-block'] as GuardPowerUp[] }, block(1, 3), 1],
    [{ misses: 6, powerUps: BOTH }, clue(3), 0],
  ])('once the night is settled, a hint goes for the likeliest stop (%#)', (view, move, winChance) => {
    expect(hintFor(watchAt(TRACKS, view))).toEqual({ type: 'hint', move, winChance });
  });

  test('a hint keeps a power-up that would add nothing', () => {
    expect(hintFor(watchAt([0, 10, 0], { stops: 5, powerUps: BOTH }))).toMatchObject({ move: block(2) });
  });
});
