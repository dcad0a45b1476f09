import type { Task } from '../../../classroom/requests.ts';
import { gameWords, trailIds } from '../../../games/index.ts';
import { locale } from '../../platform/language.ts';
import { goTo } from '../../platform/route.ts';
import { choosePlayer } from '../../platform/storage/players.ts';
import { hasWon } from '../../platform/storage/runs.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { gameRoute } from '../game/link.ts';

export function routeOf({ game, seed, options }: Task): string {
  return gameRoute(game, seed ?? undefined, options);
}

/** A set that has been done would only ask the same puzzles again, so the way on is its map. */
export async function isDone(pupil: string, { game, seed, options }: Task): Promise<boolean> {
  return seed !== null && trailIds.includes(game) && hasWon(pupil, game, { seed, options });
}

/** The name of the task's game, once its words have loaded. */
export function useGameName(task: Task | null | undefined): string | undefined {
  const words = useLoaded(async () => task && gameWords(locale.peek(), task.game).catch(() => undefined), [task?.game]);
  return words?.name;
}

/** Hands the device to another child. */
export function notMe(): void {
  choosePlayer(undefined);
  goTo('#/join');
}
