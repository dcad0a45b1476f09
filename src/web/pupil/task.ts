import type { Task } from '../../classroom/requests.ts';
import { useLoaded } from '../controls/useLoaded.ts';
import { gameRoute } from '../flow/link.ts';
import { loadCatalogue } from '../shell/language.ts';
import { goTo } from '../shell/route.ts';
import { choosePlayer } from '../storage/players.ts';

export function routeOf({ game, seed, options }: Task): string {
  return gameRoute(game, seed ?? undefined, options);
}

/** The name of the task's game, once its words have loaded. */
export function useGameName(task: Task | null | undefined): string | undefined {
  const words = useLoaded(async () => task && loadCatalogue(task.game).catch(() => undefined), [task?.game]);
  return words?.name;
}

/** Hands the device to another child. */
export function notMe(): void {
  choosePlayer(undefined);
  goTo('#/join');
}
