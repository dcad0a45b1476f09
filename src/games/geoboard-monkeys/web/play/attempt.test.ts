import { expect, test } from 'vitest';
import { trees } from '../../rules/board.ts';
import { at } from '../../rules/testing/placements.ts';
import { generate, playTo, start } from '../../rules/testing/play.ts';
import { attemptOf, beatsOf, triedAlready } from './attempt.ts';

const RECTANGLE = at('0,0 3,0 3,2 0,2');

test('an unchanged miss is known again, in any order and after a hint, but not in the next round', () => {
  const session = start();
  generate(session, RECTANGLE);
  session.play({ type: 'hint', monkeys: [] });
  expect(triedAlready(session.steps, [...RECTANGLE].reverse())?.standing).toEqual(RECTANGLE);
  expect(triedAlready(session.steps, RECTANGLE.slice(1))).toBeUndefined();
  playTo(session, 'triangle');
  expect(triedAlready(session.steps, session.steps.at(-1).move.monkeys)).toBeUndefined();
});

test('with the whole troop placed, the board that the eagle leaves counts as unchanged', () => {
  const session = playTo(start(), 'triangle');
  generate(session, trees.slice(0, 12));
  const { standing } = attemptOf(session.steps.at(-1));
  expect(standing).toHaveLength(11);
  expect(triedAlready(session.steps, standing)).toBeDefined();
});

test('an octagon that the eagle has left by taking a ninth monkey can be generated', () => {
  const session = playTo(start(), 'octagon');
  for (let miss = 0; miss < 3; miss++) generate(session, RECTANGLE);
  generate(session, at('1,0 3,0 4,1 4,3 3,4 1,4 0,3 0,1 2,1'));
  const { standing } = attemptOf(session.steps.at(-1));
  expect(standing).toHaveLength(8);
  expect(triedAlready(session.steps, standing)).toBeUndefined();
});

test('only a win and the last loss wait for the player', () => {
  const session = playTo(start(), 'triangle');
  for (let miss = 0; miss < 5; miss++) generate(session, RECTANGLE);
  expect(session.steps.map((step) => beatsOf(step).at(-1).ms === undefined)).toEqual([
    true,
    false,
    false,
    false,
    false,
    true,
  ]);
});
