import { ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import type { GuardView } from '../../rules/guard/types.ts';

const LAST_ROUNDS = 3;

/** 0 for most of the night, then 1, 2 and 3 in its last three rounds. */
export function tensionOf({ round }: GuardView): number {
  return Math.max(0, round - ROUNDS + LAST_ROUNDS);
}

export type Stakes = 'safe' | 'too-late' | 'must-stop' | 'one-more' | 'open';

/** What hangs on the next block. */
export function stakesOf({ stops, stopped }: GuardView): Stakes {
  const needed = STOPS_TO_WIN - stops;
  const spare = ROUNDS - stopped.length - needed;
  if (needed <= 0) return 'safe';
  if (spare < 0) return 'too-late';
  if (needed === 1) return 'one-more';
  return spare === 0 ? 'must-stop' : 'open';
}
