import { describe, expect, test } from 'vitest';
import { Session } from '../../../../engine/session.ts';
import { heistAt, heistBot } from '../testing/heist.ts';
import { riggedStreams } from '../testing/luck.ts';
import { playOut } from '../testing/play.ts';
import { catchingSlices, legalActions, preview } from './actions.ts';
import { grinchHeist } from './game.ts';
import { heistOdds } from './odds.ts';
import type { HeistAction, HeistView } from './types.ts';
import { WHEEL, WHEEL_COUNTS, type WheelEvent } from './wheel.ts';

const sneak = (house: number): HeistAction => ({ type: 'sneak', house });
const grab = (house: number): HeistAction => ({ type: 'grab', house });
const suit = (house: number): HeistAction => ({ type: 'suit', house });
const sack = (a: number, b: number): HeistAction => ({ type: 'sack', houses: [a, b] });
const hide: HeistAction = { type: 'hide' };

function play(view: HeistView, move: HeistAction, { roll = 6, event = 'quiet' as WheelEvent } = {}) {
  const luck = riggedStreams((stream) => {
    if (stream.endsWith('die')) return roll - 1;
    return stream.endsWith('wheel') ? WHEEL.indexOf(event) : 0;
  });
  const change = grinchHeist.play(view, move, luck);
  if ('reason' in change) throw new Error(change.reason);
  return {
    ...change,
    result: grinchHeist.result(change.state),
    coaching: change.events.find((event) => event.type === 'coaching'),
  };
}

test.each([
  ['easy', '122'],
  ['medium', '01122'],
  ['hard', '0000112'],
])('a night on %s shuffles the street %s', (difficulty, noises) => {
  const streets = ['a', 'b', 'c', 'd', 'e'].map((seed) => new Session(grinchHeist, seed, { difficulty }).view);
  for (const view of streets) {
    expect(
      view.houses
        .map((house) => house.noise)
        .sort()
        .join(''),
    ).toBe(noises);
    expect(view).toMatchObject({ suspicion: 0, turnsLeft: 10, stolen: [], powerUps: [], score: 0, turn: 1 });
  }
  expect(new Set(streets.map((view) => JSON.stringify(view))).size).toBeGreaterThan(1);
});

describe('actions', () => {
  const view = heistAt('0 1* 2 2', { suspicion: 1, powerUps: ['suit', 'sack'] });

  test.each([
    [sneak(3), 3, [3], ['suit', 'sack']],
    [sneak(2), 4, [2], ['suit', 'sack']],
    [grab(1), 3, [1], ['suit', 'sack']],
    [grab(2), 6, [2], ['suit', 'sack']],
    [hide, 0, [], ['suit', 'sack']],
    [suit(2), 1, [2], ['sack']],
    [sack(3, 2), 8, [3, 2], ['suit']],
  ])('%j leaves suspicion at %i, as its preview says', (move, suspicion, stolen, powerUps) => {
    const { state } = play(view, move);
    expect(state).toMatchObject({ suspicion, stolen, powerUps, turnsLeft: 9, turn: 2, score: 100 * stolen.length });
    expect(state.houses.some((house) => house.lit)).toBe(false);
    expect(preview(view, move)).toMatchObject({ suspicion, cost: suspicion - 1, caught: false });
  });

  test('a sneak works on 3 to 6, and a miss costs only the turn', () => {
    const after = [1, 2, 3, 4, 5, 6].map((roll) => play(view, sneak(3), { roll }).state);
    expect(after.map((state) => state.stolen.length)).toEqual([0, 0, 1, 1, 1, 1]);
    expect(after[0]).toMatchObject({ suspicion: 1, turnsLeft: 9 });
  });

  test.each([
    ['1 2', { suspicion: 6 }, 0],
    ['1 2', { suspicion: 7 }, 3],
    ['1 2', { suspicion: 8 }, 9],
    ['1 2', { suspicion: 8, turnsLeft: 1 }, 9],
    ['1 2', { suspicion: 9 }, 0],
    ['1', { suspicion: 8 }, 0],
  ])('after a sneak on the street %j with %j, %i slices catch him', (street, position, slices) => {
    expect(catchingSlices(heistAt(street, position), sneak(1))).toBe(slices);
  });

  test('a preview warns of being caught', () => {
    const tense = heistAt('1 2', { suspicion: 8 });
    expect([sneak(1), sneak(2), grab(1)].map((move) => preview(tense, move).caught)).toEqual([false, true, true]);
  });

  test.each([
    [sneak(2), [], 'empty-house'],
    [sneak(0), [], 'no-such-house'],
    [grab(4), [], 'no-such-house'],
    [grab(1.5), [], 'no-such-house'],
    [suit(1), ['sack'], 'no-suit'],
    [sack(1, 3), ['suit'], 'no-sack'],
    [sack(1, 1), ['sack'], 'same-house'],
    [sack(1, 2), ['sack'], 'empty-house'],
  ] as const)('%j holding %j is refused: %s', (move, powerUps, reason) => {
    expect(() => play(heistAt('1 - 2', { powerUps: [...powerUps] }), move)).toThrow(reason);
  });
});

describe('the wheel', () => {
  const view = heistAt('0 1 2', { suspicion: 5 });

  test.each([
    ['quiet', 4, 0],
    ['who-hears', 2, 2],
    ['max-barks', 3, 1],
    ['light', 3, 1],
    ['present-falls', 1, 2],
    ['trips', 2, 0],
    ['snow', 2, -1],
    ['snore', 1, -2],
    ['finds-suit', 1, 0],
    ['finds-sack', 1, 0],
  ] as const)('%s has %i slices and adds %i', (event, slices, suspicion) => {
    expect(WHEEL_COUNTS).toContainEqual({ event, slices, suspicion });
    expect(play(view, sneak(1), { event }).state).toMatchObject({ suspicion: 5 + suspicion, stolen: [1] });
  });

  test('no event sits beside its like', () => {
    expect(WHEEL.filter((event, slice) => event === WHEEL.at(slice - 1))).toEqual([]);
  });

  test('a light comes on only where there is a present', () => {
    const { state, events } = play(view, sneak(1), { event: 'light' });
    expect(state.houses.map((house) => house.lit)).toEqual([false, true, false]);
    expect(events[1]).toMatchObject({ type: 'spun', house: 2, suspicion: { before: 5, after: 6 } });
  });

  test('he holds one of each power-up at most', () => {
    const found = play(view, hide, { event: 'finds-suit' }).state;
    const again = play(found, hide, { event: 'finds-suit' });
    expect(again.state.powerUps).toEqual(['suit']);
    expect(again.events[1]).toMatchObject({ alreadyHeld: true });
  });

  test('a seed spins the same for every player, whatever they choose', () => {
    const spins = (policy: 'best' | 'sneak') =>
      playOut(grinchHeist, 'same luck', 'hard', heistBot(policy))
        .steps.flatMap((step) => step.events)
        .flatMap((event) => (event.type === 'spun' ? [event.slice] : []))
        .slice(0, 5);
    expect(spins('best')).toHaveLength(5);
    expect(spins('best')).toEqual(spins('sneak'));
  });
});

describe('endings', () => {
  test('the last present wins before the wheel is spun, with a bonus', () => {
    const { state, result, events } = play(heistAt('- - 1', { suspicion: 8, turnsLeft: 4 }), sneak(3), {
      event: 'who-hears',
    });
    expect(events.map((event) => event.type)).toEqual(['acted', 'ended', 'coaching']);
    expect(result).toMatchObject({ outcome: 'won', ending: 'stolen', christmasSaved: false });
    expect(state.score).toBe(300 + 3 * 50 + 10);
  });

  test('he is caught even with the last present in hand, and keeps its points', () => {
    const { state, result } = play(heistAt('- - 2', { suspicion: 8 }), sneak(3));
    expect(result).toMatchObject({ outcome: 'lost', ending: 'caught', christmasSaved: true });
    expect(state.score).toBe(300);
  });

  test.each([
    ['quiet', 'dawn'],
    ['max-barks', 'caught'],
  ] as const)('the last turn still spins: %s ends in %s', (event, ending) => {
    const { result } = play(heistAt('0 0', { suspicion: 9, turnsLeft: 1 }), sneak(1), { event });
    expect(result).toMatchObject({ outcome: 'lost', ending, christmasSaved: true });
  });
});

describe('coaching', () => {
  test.each([
    ['unused-power-up', heistAt('- 2', { suspicion: 9, turnsLeft: 1, powerUps: ['suit'] }), hide],
    ['unused-power-up', heistAt('0 0', { turnsLeft: 1, powerUps: ['sack'] }), grab(1)],
    ['too-risky', heistAt('- 2', { suspicion: 8, turnsLeft: 5 }), sneak(2)],
    ['too-risky', heistAt('- 1', { suspicion: 7, turnsLeft: 1 }), grab(2)],
    ['too-careful', heistAt('- 1', { turnsLeft: 1 }), sneak(2)],
    ['too-careful', heistAt('- 1', { suspicion: 7, turnsLeft: 1 }), hide],
    ['weaker-choice', heistAt('1* 1', { suspicion: 5, turnsLeft: 3 }), sneak(1)],
    [undefined, heistAt('1 2 2'), hide],
  ])('names the mistake %s (%#)', (mistake, view, move) => {
    expect(play(view, move).coaching?.mistake).toBe(mistake);
  });

  test('is the same whatever the die and the wheel do', () => {
    const view = heistAt('0 1 2', { suspicion: 7, turnsLeft: 6 });
    const unlucky = play(view, sneak(2), { roll: 1, event: 'who-hears' });
    expect(unlucky.coaching).toEqual(play(view, sneak(2), { event: 'snore' }).coaching);
  });

  test('skill is 1 for the best move, 0 for a blunder, and absent when nothing can win', () => {
    const last = heistAt('- 1', { turnsLeft: 1 });
    expect([grab(2), hide].map((move) => play(last, move).coaching?.skill)).toEqual([1, 0]);
    expect(play(heistAt('0 0 0', { turnsLeft: 1 }), hide).coaching).not.toHaveProperty('skill');
  });
});

describe('heistOdds', () => {
  test('ties go suit, sack, grab, sneak, hide, then by house', () => {
    const hopeless = heistAt('0 0 0', { turnsLeft: 1, powerUps: ['sack', 'suit'] });
    const order = [
      [1, 2, 3].map(suit),
      sack(1, 2),
      sack(1, 3),
      sack(2, 3),
      [1, 2, 3].map(grab),
      [1, 2, 3].map(sneak),
      hide,
    ];
    expect(heistOdds(hopeless)).toEqual(order.flat().map((move) => ({ move, winChance: 0 })));
  });

  test('a sure win is exactly 1', () => {
    expect(heistOdds(heistAt('0 0', { turnsLeft: 2 }))[0]).toEqual({ move: grab(1), winChance: 1 });
  });

  test('ranks every legal action of a view that went through JSON, and none after the end', () => {
    const { steps, view } = playOut(grinchHeist, 'odds', 'hard', heistBot('any'));
    for (const { before } of steps) {
      const odds = heistOdds(JSON.parse(JSON.stringify(before)));
      expect(new Set(odds.map(({ move }) => move))).toEqual(new Set(legalActions(before)));
      for (const [place, { winChance }] of odds.slice(1).entries()) {
        expect(winChance - 1e-12).toBeLessThanOrEqual(odds[place]?.winChance ?? 0);
      }
    }
    expect(heistOdds(view)).toEqual([]);
  });

  test('a hint is its first move, and changes nothing', () => {
    const session = new Session(grinchHeist, 'hint');
    const { view } = session;
    expect(session.play({ type: 'hint' })).toEqual({ ok: true, events: [{ type: 'hint', ...heistOdds(view)[0] }] });
    expect(session.view).toBe(view);
  });

  test.each([
    [null, 'Bad heist view'],
    [{ footprints: [5, 5] }, '"houses" is missing'],
    [heistAt('0 9'), 'houses.1.noise'],
    [heistAt('0 0 0 0 0 0 0 0'), 'up to 7'],
    [heistAt('0', { turnsLeft: 11 }), 'turnsLeft'],
    [heistAt('0', { suspicion: -1 }), 'suspicion'],
    [{ ...heistAt('0'), powerUps: ['cape'] }, 'powerUps.0'],
  ])('names what is wrong with junk (%#)', (junk, message) => {
    expect(() => heistOdds(junk as HeistView)).toThrow(message);
  });
});
