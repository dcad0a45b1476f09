import { bestOf } from '../choices.ts';
import { legalActions } from '../guard/actions.ts';
import { rankActions } from '../guard/odds.ts';
import type { GuardAction, GuardTypes, GuardView } from '../guard/types.ts';
import type { Bot } from './play.ts';

/** A watch in progress, in the round after `stops` stops and `misses` misses. */
export function watchAt(footprints: number[], rest: Partial<GuardView> & { misses?: number } = {}): GuardView {
  const { misses = 0, stops = 0, ...view } = rest;
  const stopped = [...Array(stops).fill(true), ...Array(misses).fill(false)];
  const round = stopped.length + (view.phase === 'reward' ? 0 : 1);
  return { round, phase: 'block', footprints, stops, stopped, powerUps: [], score: 100 * stops, ...view };
}

export type GuardPolicy = 'best' | 'most' | 'anyHouse' | 'anyMove';

const plainBlocks = (view: GuardView): GuardAction[] =>
  legalActions(view).filter((move) => move.type === 'take' || (move.type === 'block' && move.houses.length === 1));

/** Each way to play gives the moves that it picks among evenly. */
export const guardPolicies: Record<GuardPolicy, (view: GuardView) => GuardAction[]> = {
  best: (view) => [bestOf(rankActions(view)).move],
  most: (view) =>
    view.phase === 'reward'
      ? plainBlocks(view)
      : [{ type: 'block', houses: [view.footprints.indexOf(Math.max(...view.footprints)) + 1] }],
  anyHouse: plainBlocks,
  anyMove: legalActions,
};

export function guardBot(policy: GuardPolicy): Bot<GuardTypes> {
  return (view, random) => random.pick(guardPolicies[policy](view));
}
