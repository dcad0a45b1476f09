import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameIds } from './games/index.ts';
import { hintedMove, likelyMoves } from './games/testing/moves.ts';
import { createRun, replayRun } from './index.ts';

fc.configureGlobal({ seed: 2026, numRuns: 40 });

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const snapshot = (run) => JSON.stringify([run, run.view, run.result]);

/** Overwrites every part of a value. */
function wreck(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    value[key] = 99;
  }
}

describe.each(gameIds)('%s', (game) => {
  const setups = fc.record({
    seed: fc.string({ unit: 'binary' }),
    options: fc.record({ difficulty: fc.constantFrom('easy', 'medium', 'hard') }),
  });
  /** `null` stands for the hinted move, which takes runs to their later rounds. */
  const scripts = fc.array(fc.option(likelyMoves[game], { freq: 3 }), { maxLength: 50, size: 'max' });
  const next = (run, move) => structuredClone(move) ?? (run.result ? { type: 'hint' } : hintedMove(run));
  const played = (setup, script) => {
    const run = createRun(game, setup);
    for (const move of script) run.play(next(run, move));
    return run;
  };

  test('a replay equals the play, and goes on alike', () => {
    fc.assert(
      fc.property(setups, scripts, likelyMoves[game], (setup, script, more) => {
        const run = played(setup, script);
        const again = replayRun(throughJson(run));
        expect(snapshot(again)).toBe(snapshot(run));
        expect(run.view).toStrictEqual(throughJson(run.view));
        expect(again.play(more)).toEqual(run.play(more));
      }),
    );
  });

  test('junk never throws, and a refusal changes nothing', () => {
    const types = fc.constantFrom('generate', 'guess', 'sneak', 'sack', 'block', 'clue', 'take', 'hint');
    const part = fc.oneof(fc.anything({ withBigInt: true }), fc.array(fc.double()), fc.double());
    const fields = { value: part, monkeys: part, house: part, houses: part, powerUp: part };
    const junk = fc.array(fc.oneof(part, fc.record({ type: types, ...fields }), likelyMoves[game]), { size: 'medium' });
    fc.assert(
      fc.property(setups, junk, (setup, moves) => {
        const run = createRun(game, setup);
        for (const move of moves) {
          const before = snapshot(run);
          const answer = run.play(move);
          if (answer.ok) continue;
          expect(answer.reason).toMatch(/^[a-z]+(-[a-z]+)*$/);
          expect(snapshot(run)).toBe(before);
        }
        expect(snapshot(replayRun(throughJson(run)))).toBe(snapshot(run));
      }),
    );
  });

  test('a move that throws when it is read is refused', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    expect(createRun(game).play(proxy)).toEqual({ ok: false, reason: 'invalid-move' });
  });

  test('changing what a caller holds cannot change the run', () => {
    fc.assert(
      fc.property(setups, scripts, (setup, script) => {
        const given = structuredClone(setup);
        const run = createRun(game, given);
        wreck(given);
        for (const each of script) {
          const move = next(run, each);
          wreck([run.play(move), move, run.view, run.result, run.toJSON()]);
        }
        expect(snapshot(run)).toBe(snapshot(played(setup, script)));
      }),
      { numRuns: 15 },
    );
  });

  if (game.endsWith('-puzzles'))
    test('a puzzle that is solved after a hint ends as helped and is not measured, and nothing follows the end', () => {
      const run = createRun(game, { seed: 'tuesday' });
      while (!run.result)
        expect(run.play(hintedMove(run)).events).toEqual([
          { type: 'judged', correct: true, ending: 'helped' },
          { type: 'coaching' },
        ]);
      expect(run.result).toEqual({ outcome: 'won', alone: 0, helped: 6, missed: 0, score: 300, hints: 6 });
      expect(run.play(run.toJSON().moves.at(-1))).toEqual({ ok: false, reason: 'game-over' });
    });
  else
    test('hints are counted and change nothing else but the next move’s skill, and nothing follows the end', () => {
      const hinted = createRun(game, { seed: 'tuesday' });
      const plain = createRun(game, { seed: 'tuesday' });
      let hints = 0;
      for (; !hinted.result; hints++) {
        const move = hintedMove(hinted);
        const unmeasured = plain.play(move).events.map(({ skill, ...event }) => event);
        expect(hinted.play(move)).toEqual({ ok: true, events: unmeasured });
      }
      expect(plain.result.hints).toBe(0);
      expect(hinted.result).toEqual({ ...plain.result, hints });
      expect(plain.play(plain.toJSON().moves.at(-1))).toEqual({ ok: false, reason: 'game-over' });
    });

  test('the hint after the thousandth is refused', () => {
    const hint = { type: 'hint' };
    const run = replayRun({ ...createRun(game).toJSON(), moves: Array(999).fill(hint) });
    expect(run.play(hint).ok).toBe(true);
    expect(run.play(hint)).toEqual({ ok: false, reason: 'too-many-hints' });
  });
});

/** Runs that look alike so far must have equal views, though their secrets differ. */
describe('a view never holds a secret', () => {
  const seeds = Array.from({ length: 300 }, (_, seed) => String(seed));

  test('in NumberCruncher', () => {
    const seen = new Map();
    for (const seed of seeds) {
      const run = createRun('number-cruncher', { seed });
      const { events } = run.play({ type: 'guess', value: 5 });
      if (events[0].type.startsWith('too-')) seen.set(JSON.stringify([events, run.view]), events[0].type);
    }
    expect([...seen.values()].sort()).toEqual(['too-high', 'too-low']);
  });

  test('in the watch', () => {
    const streets = new Map();
    for (const seed of seeds) {
      const run = createRun('whoville-guard', { seed, options: { difficulty: 'easy' } });
      const { view } = run;
      const key = JSON.stringify([view.footprints, view.gift]);
      const street = streets.get(key) ?? { view, targets: new Set() };
      expect(view).toEqual(street.view);
      street.targets.add(run.play({ type: 'block', houses: [1] }).events[0].target);
      streets.set(key, street);
    }
    expect([...streets.values()].filter(({ targets }) => targets.size > 1).length).toBeGreaterThan(10);
  });
});

describe('errors name what is wrong', () => {
  const saved = createRun('number-cruncher', { seed: 'tuesday' }).toJSON();

  test.each([
    ['chess', undefined, /Unknown game "chess".*number-cruncher/],
    ['toString', undefined, /Unknown game/],
    ['grinch-heist', { options: { colour: 'red' } }, /"colour" is unknown/],
    ['grinch-heist', { options: { difficulty: 'silly' } }, /"difficulty".*easy.*silly/],
    ['grinch-heist', { difficulty: 'easy' }, /"difficulty" is unknown/],
    ['grinch-heist', { seed: 7 }, /"seed".*string/],
    ['grinch-heist', { seed: 'x'.repeat(201) }, /seed.*200 characters/],
  ])('createRun(%j, %j)', (game, setup, message) => {
    expect(() => createRun(game, setup)).toThrow(message);
  });

  test.each([
    [{ format: 2 }, /format 2 is from a newer version/],
    [{ format: 2, game: undefined, moves: 'elsewhere' }, /format 2 is from a newer version/],
    [{ rules: 2 }, /rules 2 are from a newer version/],
    [{ seed: undefined }, /"seed" is missing/],
    [{ moves: Array(20_001).fill({ type: 'hint' }) }, /at most 20,000 moves/],
    [{ moves: [{ type: 'hint' }, { type: 'guess', value: 11 }] }, /move 2 .*out-of-range/],
  ])('replayRun, case %#', (change, message) => {
    expect(() => replayRun({ ...saved, ...change })).toThrow(message);
  });

  test('replayRun, given text that was never parsed', () => {
    expect(() => replayRun(JSON.stringify(saved))).toThrow(/is text.*JSON.parse/);
  });
});

test('the seed is random unless one is given, and may be empty or 200 characters long', () => {
  const seedOf = (setup) => createRun('grinch-heist', setup).toJSON().seed;
  expect(seedOf()).not.toBe(seedOf({}));
  for (const seed of ['', '🐒'.repeat(200)]) expect(seedOf({ seed })).toBe(seed);
});

test('a saved run that leaves out an option gets its default', () => {
  const saved = { ...createRun('grinch-heist').toJSON(), options: {} };
  expect(replayRun(saved).toJSON().options).toEqual({ difficulty: 'medium' });
});
