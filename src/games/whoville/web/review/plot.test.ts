import { expect, test } from 'vitest';
import { whovilleGuard } from '../../rules/guard/game.ts';
import { reviewOf } from '../../rules/review.ts';
import { guardBot } from '../../rules/testing/guard.ts';
import { playOut } from '../../rules/testing/play.ts';
import { plot } from './plot.ts';

test('a round’s moves fill its own column, and the line has no gap', () => {
  const { steps, result } = playOut(whovilleGuard, 'plot', 'medium', guardBot('best'));
  const moves = plot(reviewOf(steps, result?.outcome ?? 'lost'));
  expect(moves.length).toBeGreaterThan(10);
  for (const [index, { move, start, end }] of moves.entries()) {
    const previous = moves[index - 1]?.end ?? { x: 0, y: 100 - move.before };
    expect(start.x).toBeCloseTo(previous.x);
    expect(start.y).toBe(previous.y);
    if (moves[index + 1]?.move.turn !== move.turn) expect(end.x).toBeCloseTo(10 * move.turn);
  }
});
