import type { Beat } from '../../../web/ui/presenter.ts';
import { type CruncherStep, eventIn } from '../rules/history.ts';
import type { CruncherEvent } from '../rules/types.ts';

/** What a guess leaves on show, the weightiest first. */
const HELD = ['level-complete', 'track-solved', 'out-of-tries'] as const;

/** Every beat is held and none is timed, because a timed one would take the next key as a press that skips it. */
export function beatsOf(step: CruncherStep): Beat<CruncherEvent>[] {
  return HELD.flatMap((type) => eventIn(step, type) ?? [])
    .slice(0, 1)
    .map((scene) => ({ scene }));
}

/** The draft is the number of the last level whose screen the player has left. */
export function isStillHeld(last: CruncherStep | undefined, draft: { read(): unknown }): boolean {
  const completed = eventIn(last, 'level-complete');
  return completed ? completed.level !== draft.read() : eventIn(last, 'track-solved') !== undefined;
}
