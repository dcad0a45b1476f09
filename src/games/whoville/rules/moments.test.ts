import { expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import { whovilleGuard } from './guard/game.ts';
import { grinchHeist } from './heist/game.ts';
import { bestChoice, luckyMoment } from './moments.ts';
import { reviewOf } from './review.ts';
import { guardBot } from './testing/guard.ts';
import { heistBot } from './testing/heist.ts';
import { playOut } from './testing/play.ts';

const reviewed = ({ steps, result }) => reviewOf(steps, result.outcome);
const reviews = difficulties
  .flatMap((difficulty) => Array.from({ length: 25 }, (_, night) => [`moment ${night}`, difficulty]))
  .flatMap((night) => [
    playOut(grinchHeist, ...night, heistBot('any')),
    playOut(whovilleGuard, ...night, guardBot('anyMove')),
  ])
  .map(reviewed);

test('the best choice is a best move whenever the child made one', () => {
  const madeOne = ({ turns }) =>
    turns.some(({ moves }) => moves.some(({ grade, move }) => grade === 'best' && move.type !== 'take'));
  expect(reviews.map((review) => bestChoice(review).grade === 'best')).toEqual(reviews.map(madeOne));
  expect(new Set(reviews.map(madeOne)).size).toBe(2);
});

test('a copied hint is not shown as the best choice ahead of the child’s own', () => {
  const saved = playOut(grinchHeist, 'hinted', 'hard', heistBot('best')).toJSON();
  const moves = saved.moves.flatMap((move, turn) => (turn === 1 ? [move] : [{ type: 'hint' }, move]));
  expect(bestChoice(reviewed(openRun([grinchHeist], { ...saved, moves })))).toMatchObject({ turn: 2, grade: 'best' });
});

test('a lucky moment is something good that did not lower the chance, and an unlucky one the opposite', () => {
  const moments = reviews.flatMap((review) => luckyMoment(review) ?? []);
  expect(moments.length).toBeGreaterThan(0.95 * reviews.length);
  for (const { move, event, isLucky } of moments) {
    const isGood = event.stopped ?? (event.roll ? event.roll > 2 : event.suspicion.after <= event.suspicion.before);
    expect([isGood, isLucky ? move.luck >= 0 : move.luck <= 0]).toEqual([isLucky, true]);
  }
});
