import { type Point, without } from './board.ts';
import { nearest, squaredDistance } from './geometry.ts';
import { type Judgement, judge, winsRound } from './judge.ts';
import type { Goal } from './shapes.ts';

/** One thing to tell the player. `from` is a monkey to point at, and `to` a tree. */
export type HintStep =
  | { type: 'ready' }
  | { type: 'property'; judgement: Judgement }
  | { type: 'which'; from: Point }
  | { type: 'move'; from: Point; to: Point }
  | { type: 'add'; to: Point }
  | { type: 'remove'; from: Point };

/** The point with the longest way to go to any of the others, so that the short moves are left to make. */
function loneliest(points: readonly Point[], others: readonly Point[]): Point {
  return points.reduce((best, point) => (nearest(others, point) > nearest(others, best) ? point : best));
}

/** Puts the number of monkeys right first, because that is the property that the player is told about. */
function nextChange(spare: readonly Point[], missing: readonly Point[]): HintStep[] {
  if (missing.length > spare.length) return [{ type: 'add', to: loneliest(missing, spare) }];
  if (spare.length > missing.length) return [{ type: 'remove', from: loneliest(spare, missing) }];
  const [move] = spare
    .flatMap((from) => missing.map((to) => ({ from, to })))
    .sort((a, b) => squaredDistance(a.from, a.to) - squaredDistance(b.from, b.to));
  if (!move) return [];
  return [
    { type: 'which', from: move.from },
    { type: 'move', ...move },
  ];
}

/**
 * Turns a hint's solution into steps: the property that fails, then which monkey, then where.
 * The last step makes one change. Called again after it, with the same solution, it gives the next.
 */
export function hintSteps(monkeys: readonly Point[], solution: readonly Point[], goal: Goal): HintStep[] {
  const judgement = judge(monkeys, goal);
  if (winsRound(judgement, goal)) return [{ type: 'ready' }];
  return [{ type: 'property', judgement }, ...nextChange(without(monkeys, solution), without(solution, monkeys))];
}
