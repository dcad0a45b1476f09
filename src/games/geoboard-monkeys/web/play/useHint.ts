import { useRef, useState } from 'preact/hooks';
import type { CommonReason } from '../../../../engine/game.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { type Point, without } from '../../rules/board.ts';
import { type HintStep, hintSteps } from '../../rules/hint-steps.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { pointsOf } from '../board/placement.ts';
import { sounds } from '../sounds.ts';
import type { GeoboardWords } from '../words.ts';

export type Reason = GeoboardTypes['reason'] | CommonReason;

export interface Hint {
  /** The step on show, then those still to be told. */
  steps: readonly HintStep[];
  /** Tells the next step, but no property that a verdict has `explained`. Resolves to any refusal. */
  next(monkeys: readonly Point[], explained: boolean): Promise<Reason | undefined>;
  hide(): void;
}

const pastTheProperty = ({ type }: HintStep): boolean => type !== 'property';

function stepsAway(monkeys: readonly Point[], solution: readonly Point[]): number {
  return without(monkeys, solution).length + without(solution, monkeys).length;
}

/** Gives a hint a step at a time. While the player follows it, it keeps leading to the same shape. */
export function useHint({ view, words, takeHint }: PlayProps<GeoboardTypes, GeoboardWords>): Hint {
  const [steps, setSteps] = useState<readonly HintStep[]>([]);
  const lead = useRef<{ round: number; solution: readonly Point[]; away: number }>(undefined);

  function tell(untold: readonly HintStep[]): undefined {
    setSteps(untold);
    playSound(sounds.hint);
    if (untold[0]) announce(words.hint(untold[0], view), untold.length > 1 && words.screen.moreHint);
  }

  async function next(monkeys: readonly Point[], explained: boolean): Promise<Reason | undefined> {
    if (steps.length > 0) return tell(steps.length > 1 ? steps.slice(1) : steps);
    const { round, solution = [], away = 0 } = lead.current ?? {};
    if (round === view.round && stepsAway(monkeys, solution) < away) {
      lead.current = { round, solution, away: stepsAway(monkeys, solution) };
      return tell(hintSteps(monkeys, solution, view).filter(pastTheProperty));
    }
    const played = await takeHint({ type: 'hint', monkeys: pointsOf(monkeys) });
    if (!played) return undefined;
    if (!played.ok) return played.reason;
    const [event] = played.events;
    if (event?.type !== 'hint') return undefined;
    lead.current = { round: view.round, solution: event.solution, away: stepsAway(monkeys, event.solution) };
    return tell(hintSteps(monkeys, event.solution, view).filter((step) => !explained || pastTheProperty(step)));
  }

  return { steps, next, hide: () => steps.length > 0 && setSteps([]) };
}
