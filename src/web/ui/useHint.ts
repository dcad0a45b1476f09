import type { CommonReason, GameTypes, HintMove } from '../../engine/game.ts';
import { type Hint, stepTold } from '../../play/hint.ts';
import type { PlayProps } from './screens.ts';

interface Setup<T extends GameTypes, Step> {
  /** A nudge first, and the answer last. They come from the hint's event: nothing is solved again. */
  stepsOf(hint: Hint<T>): readonly Step[];
  /** Says a step aloud, as it is asked for. */
  onTell(step: Step, hasMore: boolean): void;
  onRefuse(reason: T['reason'] | CommonReason): void;
  /** Whether a hint that was put away can be told again, in place of a new one. */
  stillHelps?(hint: Hint<T>): boolean;
}

export interface HintSteps<T extends GameTypes, Step> {
  /** The step on show. It stays through a reload, and goes with the next move. */
  step: Step | undefined;
  hasMore: boolean;
  next(move: HintMove<T>): void;
}

export function useHint<T extends GameTypes, Step>(
  { hint, nextHint }: PlayProps<T, unknown>,
  { stepsOf, onTell, onRefuse, stillHelps }: Setup<T, Step>,
): HintSteps<T, Step> {
  return {
    ...(hint?.told ? stepTold(stepsOf(hint), hint.told) : { step: undefined, hasMore: false }),
    next(move) {
      const hinted = nextHint(move, stillHelps);
      if (!hinted.ok) return onRefuse(hinted.reason);
      const { step, hasMore } = stepTold(stepsOf(hinted.hint), hinted.hint.told);
      if (step !== undefined) onTell(step, hasMore);
    },
  };
}
