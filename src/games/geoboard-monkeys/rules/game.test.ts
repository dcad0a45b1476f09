import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import { streamsOf } from '../../../engine/random.ts';
import golden from '../fixtures/golden-runs.json';
import { hasPoint, trees } from './board.ts';
import { geoboardMonkeys } from './game.ts';
import { at, scatter } from './testing/placements.ts';
import { answer, generate, playTo, start } from './testing/play.ts';

const SQUARE = at('0,0 2,0 2,2 0,2');
const RECTANGLE = at('0,0 3,0 3,2 0,2');

test('a right shape wins bananas and the next round', () => {
  const session = start();
  expect(session.view).toStrictEqual({
    round: 1,
    shape: 'square',
    monkeysLeft: 12,
    score: 0,
    pinned: [],
    specialCases: 'retry',
  });
  expect(generate(session, SQUARE)).toMatchObject([
    { type: 'verdict', verdict: 'correct' },
    { type: 'round-won', round: 1, bananas: 100 },
    { type: 'coaching', skill: 1 },
  ]);
  expect(session.view).toMatchObject({ round: 2, shape: 'triangle', monkeysLeft: 12, score: 100 });
});

test('the fifth lost monkey ends the game', () => {
  const session = playTo(start(), 'hexagon');
  for (let monkeysLeft = 11; monkeysLeft >= 7; monkeysLeft--) {
    expect(session.result).toBeUndefined();
    expect(generate(session, SQUARE)[1]).toEqual({ type: 'monkey-taken', from: SQUARE[3], monkeysLeft });
  }
  expect(session.result).toEqual({ outcome: 'lost', score: 200, hints: 0, roundsCompleted: 2, monkeysLeft: 7 });
  expect(session.view).toMatchObject({ round: 3, shape: 'hexagon' });
});

test.each(difficulties)('following hints wins on %s, whatever the seed', (difficulty) => {
  for (let seed = 0; seed < 40; seed++) {
    const session = playTo(start({ difficulty }, `seed ${seed}`));
    expect(session.result).toEqual({ outcome: 'won', score: 1100, hints: 0, roundsCompleted: 11, monkeysLeft: 12 });
    expect(session.view).toMatchObject({ round: 11, shape: 'trapezoid' });
  }
});

describe('a special case', () => {
  test('is a free retry, up to 1,000 times', () => {
    const session = playTo(start(), 'rhombus');
    const before = session.view;
    for (let retry = 0; retry < 1000; retry++) generate(session, SQUARE);
    expect(session.steps.at(-1)?.events).toMatchObject([{ verdict: 'special-case' }, { type: 'coaching' }]);
    expect(session.view).toEqual(before);
    expect(session.play({ type: 'generate', monkeys: SQUARE })).toEqual({ ok: false, reason: 'too-many-retries' });
    expect(playTo(session, 'parallelogram').view.score).toBe(600);
  });

  test('is named, and spoils being right first time', () => {
    const session = playTo(start(), 'rhombus');
    const retry = { type: 'coaching', mistake: 'special-case', retry: true };
    expect(generate(session, SQUARE).at(-1)).toStrictEqual({ ...retry, skill: 0 });
    expect(generate(session, SQUARE).at(-1)).toStrictEqual(retry);
    expect(generate(session, answer(session)).at(-1)).toStrictEqual({ type: 'coaching' });
    expect(generate(session, answer(session)).at(-1)).toStrictEqual({ type: 'coaching', skill: 1 });
  });

  test('wins the round when accepted', () => {
    const session = playTo(start({ specialCases: 'accept' }), 'rhombus');
    expect(generate(session, SQUARE)).toMatchObject([{ verdict: 'special-case' }, { type: 'round-won' }, { skill: 1 }]);
  });
});

test.each([
  ['generate', at('0,0 1,1'), 'too-few-monkeys'],
  ['generate', trees.slice(0, 13), 'too-many-monkeys'],
  ['hint', trees.slice(0, 13), 'too-many-monkeys'],
  ['generate', at('0,0 11,0 0,2'), 'not-a-tree'],
  ['hint', [{ x: 0.5, y: 1 }], 'not-a-tree'],
  ['generate', [...SQUARE, { x: -0, y: 0 }], 'same-tree'],
  ['generate', SQUARE, 'pinned-missing'],
  ['hint', SQUARE, 'pinned-missing'],
  ['generate', [{ x: '1', y: 1 }], 'invalid-move'],
  ['generate', new Array(1e6), 'invalid-move'],
])('refusal %#: a bad %s costs nothing', (type, monkeys, reason) => {
  const session = start({ difficulty: 'medium' });
  expect(session.play({ type, monkeys })).toEqual({ ok: false, reason });
  expect([session.steps, session.hints, session.view.monkeysLeft]).toEqual([[], 0, 12]);
});

test('the eagle never takes a pinned monkey', () => {
  const session = start({ difficulty: 'medium' });
  const { pinned } = session.view;
  expect(generate(session, [{ x: 0, y: 0 }, ...pinned])[1]).toMatchObject({ from: { x: 0, y: 0 } });
});

test('Expert refuses the right shape in the wrong size', () => {
  const session = playTo(start({ difficulty: 'hard' }), 'triangle');
  const apex = answer(session).find((monkey) => !hasPoint(session.view.pinned, monkey)) ?? { x: 0, y: 0 };
  const [verdict] = generate(session, [...session.view.pinned, { x: apex.x + 1, y: apex.y }]);
  expect(verdict).toMatchObject({ verdict: 'wrong', mistake: 'wrong-area' });
});

test('skill is the first try of a round that luck would not win', () => {
  const session = start();
  const coaching = (monkeys: typeof SQUARE) => generate(session, monkeys).at(-1);
  expect(coaching(RECTANGLE)).toStrictEqual({ type: 'coaching', mistake: 'unequal-sides', skill: 0 });
  expect(coaching(RECTANGLE)).toStrictEqual({ type: 'coaching', mistake: 'unequal-sides' });
  expect(coaching(SQUARE)).toStrictEqual({ type: 'coaching' });
  expect(coaching(at('0,0 2,0 0,2'))).toStrictEqual({ type: 'coaching' });
});

test.each([[[]], [[SQUARE]], [[RECTANGLE]]])('nothing in a round is measured after its hint (%#)', (misses) => {
  const session = playTo(start(), 'rhombus');
  session.play({ type: 'hint', monkeys: [] });
  for (const monkeys of [...misses, answer(session)])
    expect(generate(session, monkeys).at(-1)).not.toHaveProperty('skill');
  expect(session.view.shape).toBe('parallelogram');
});

test.each(difficulties)('scattering earns little skill on %s', (difficulty) => {
  const random = streamsOf('scattering')(difficulty);
  const skills: number[] = [];
  for (let seed = 0; seed < 30; seed++) {
    const won = playTo(start({ difficulty }, `${seed}`)).toJSON();
    for (const [round, { monkeys }] of won.moves.entries()) {
      const session = openRun([geoboardMonkeys], { ...won, moves: won.moves.slice(0, round) });
      const coaching = generate(session, scatter(random, monkeys.length, session.view.pinned)).at(-1);
      if (coaching?.type === 'coaching' && coaching.skill !== undefined) skills.push(coaching.skill);
    }
  }
  expect(skills.length).toBeGreaterThan(150);
  expect(skills.filter(Boolean).length / skills.length).toBeLessThan(0.1);
});

test.each(golden)('the golden run on $run.options.difficulty is unchanged', ({ run, story, result }) => {
  const session = openRun([geoboardMonkeys], run);
  const told = session.steps.map(({ before: { shape, pinned, area }, events: [first] }) => {
    const outcome = first?.type === 'verdict' ? (first.mistake ?? first.verdict) : 'hint';
    return [shape, ...pinned.map(({ x, y }) => `${x},${y}`), area, outcome].filter(Boolean).join(' ');
  });
  expect(told).toEqual(story);
  expect(session.result).toEqual(result);
});
