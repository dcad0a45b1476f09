import { expect, test } from 'vitest';
import { numberCruncher } from '../games/number-cruncher/rules/game.ts';
import { openRun, tryOpenRun } from './open.ts';
import { Session } from './session.ts';

/** Rules in which every game starts one strength higher. */
const second = {
  ...numberCruncher,
  rules: 2,
  earlier: [numberCruncher],
  start: (options, streams) => numberCruncher.start({ ...options, difficulty: 'medium' }, streams),
};

function savedUnder(game) {
  const session = new Session(game, 'monday');
  session.play({ type: 'guess', value: 1 });
  return session.toJSON();
}

test('a run opens under the rules that it was saved by, and is saved under them again', () => {
  const [old, fresh] = [numberCruncher, second].map((game) => openRun([second], savedUnder(game)));
  expect([old.view.max, fresh.view.max]).toEqual([10, 100]);
  old.play({ type: 'guess', value: 2 });
  expect([old.toJSON().rules, fresh.toJSON().rules]).toEqual([1, 2]);
});

test('rules that are not here are refused, never relabelled', () => {
  expect(() => openRun([numberCruncher], savedUnder(second))).toThrow('rules 2 are from a newer version');
  expect(() => openRun([{ ...second, earlier: [] }], savedUnder(numberCruncher))).toThrow('rules 1 are unknown');
  expect(() => openRun([second], { ...savedUnder(second), game: 'chess' })).toThrow('Unknown game "chess"');
  expect(tryOpenRun(numberCruncher, savedUnder(second))).toBeUndefined();
});

test('the move after a hint measures no skill, and the next one does', () => {
  const session = new Session(numberCruncher, 'monday', { difficulty: 'hard' });
  const halve = () => session.play({ type: 'guess', value: (session.view.low + session.view.high) >> 1 }).events.at(-1);
  session.play({ type: 'hint' });
  expect([halve(), halve()]).toEqual([{ type: 'coaching' }, { type: 'coaching', skill: 1 }]);
});
