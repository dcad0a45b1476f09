import type { Game } from '../../engine/game.ts';
import { tryOpenRun } from '../../engine/open.ts';
import type { SavedRun } from '../../engine/saved.ts';
import type { Session } from '../../engine/session.ts';
import { type Habit, habitsIn, learnFrom, noKnowledge, type Standing, standingsIn } from './knowledge.ts';
import { isOnTrail, type NextSet, nextSet } from './next.ts';
import { isSetGame, type SetGame } from './set.ts';

export interface Assessment {
  standings: Standing[];
  habits: Habit[];
  next: NextSet;
}

/** The last two of the runs that have a move and open, the latest first. */
function lastTwo(games: readonly Game[], oldestFirst: readonly SavedRun[]): Session[] {
  const sessions: Session[] = [];
  for (let index = oldestFirst.length - 1; index >= 0 && sessions.length < 2; index--) {
    const run = oldestFirst[index] as SavedRun;
    const game = games.find(({ id }) => id === run.game);
    const session = game && run.moves.length > 0 && tryOpenRun(game, run);
    if (session) sessions.push(session);
  }
  return sessions;
}

/** What one child's runs show, given oldest first. A run that will not open is passed over. */
export function assessRuns(games: readonly Game[], runs: readonly SavedRun[]): Assessment {
  const sets: SetGame[] = games.filter(isSetGame);
  const trails = sets.map(({ trail }) => trail);
  const knowledge = learnFrom(
    noKnowledge(),
    games,
    runs.map((run, at) => ({ id: String(at), at, run })),
  );
  const lastPlayed = lastTwo(games, runs)[0]?.game.id ?? runs.at(-1)?.game ?? '';
  const game = sets.find((each) => isOnTrail(each, lastPlayed)) ?? (sets[0] as SetGame);
  const latest = lastTwo(
    games,
    runs.filter((run) => isOnTrail(game, run.game)),
  );
  return {
    standings: standingsIn(knowledge, trails),
    habits: habitsIn(knowledge, trails),
    next: nextSet(game, knowledge, ...latest),
  };
}
