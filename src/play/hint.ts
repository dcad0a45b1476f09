import type { GameTypes, HintEvent, HintMove } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { RunRecord } from './record.ts';

/** The hint for the position in play. A screen makes steps of its event: a nudge first, and the answer last. */
export interface Hint<T extends GameTypes> {
  move: HintMove<T>;
  event: HintEvent<T>;
  /** How many times the player has asked. It is 0 once the hint has been put away. */
  told: number;
}

export function hintIn<T extends GameTypes>(session: Session<T>, record: RunRecord): Hint<T> | undefined {
  const event = session.lastHint();
  return event && { move: session.steps.at(-1)?.move as HintMove<T>, event, told: record.hintStep ?? 1 };
}

/** The step on show. Asking after the last one tells it again. */
export function stepTold<Step>(steps: readonly Step[], told: number): { step: Step | undefined; hasMore: boolean } {
  return { step: steps[Math.min(told, steps.length) - 1], hasMore: told < steps.length };
}
