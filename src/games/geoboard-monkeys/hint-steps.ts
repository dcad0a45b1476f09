import { type Point, without } from './board.ts';
import { squaredDistance } from './geometry.ts';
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

function nextChange(spare: readonly Point[], missing: readonly Point[]): HintStep[] {
  const [move] = spare
    .flatMap((from) => missing.map((to) => ({ from, to })))
    .sort((a, b) => squaredDistance(a.from, a.to) - squaredDistance(b.from, b.to));
  if (move) {
    return [
      { type: 'which', from: move.from },
      { type: 'move', ...move },
    ];
  }
  if (missing[0]) return [{ type: 'add', to: missing[0] }];
  return spare[0] ? [{ type: 'remove', from: spare[0] }] : [];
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
