import { expect, test } from 'vitest';
import { Session } from '../engine/session.ts';
import { gameOf } from '../games/rules.ts';
import { judgeTry, practiceOf } from './practice.ts';

const HIDE = { type: 'hide' };

function night() {
  const session = new Session(gameOf('grinch-heist'), 'again', { difficulty: 'hard' });
  session.play({ type: 'hint' });
  while (!session.result) session.play(HIDE);
  return session;
}

test('practice starts at the position, has the same luck, and leaves the run as it was', () => {
  const session = night();
  const saved = JSON.stringify(session);
  const practice = practiceOf(session, 3);
  expect(practice.run.session.view).toEqual(session.steps[3].before);
  expect(practice.run.record.hints).toBe(0);
  expect(practice.play(HIDE).step.after).toEqual(session.steps[3].after);
  expect(JSON.stringify(session)).toBe(saved);
});

test('a second try is the same move, a good one or a named mistake', () => {
  const session = night();
  const tried = (move) => judgeTry(session.steps[1], practiceOf(session, 1).play(move).step);
  expect(tried(HIDE)).toBe('same');
  expect(tried(session.steps[0].events[0].move)).toBe('good');
  const loudest = session.view.houses.findIndex(({ noise }) => noise === 2) + 1;
  expect(tried({ type: 'grab', house: loudest })).toEqual({ mistake: 'too-risky' });
});
