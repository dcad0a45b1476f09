import { check } from './check.ts';
import type { Game, GameTypes } from './game.ts';
import { replayableSchema } from './saved.ts';
import { Session } from './session.ts';

/** Throws if none of the games has this id. */
export function findGame<T extends GameTypes>(games: readonly Game<T>[], id: unknown): Game<T> {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error(`Unknown game "${String(id)}". The games are ${games.map((each) => each.id).join(', ')}`);
  return game;
}

/** The rules that a run was played by. Throws if they are not here. */
export function rulesOf<T extends GameTypes>(
  games: readonly Game<T>[],
  saved: { game: string; rules: number },
): Game<T> {
  const newest = findGame(games, saved.game);
  const game = [newest, ...(newest.earlier ?? [])].find(({ rules }) => rules === saved.rules);
  if (!game) {
    const cause = saved.rules > newest.rules ? 'are from a newer version of' : 'are unknown to';
    throw new Error(`Bad saved run: rules ${saved.rules} ${cause} Recess Arcade`);
  }
  return game;
}

/**
 * Rebuilds a saved run under the rules that it was played by. Throws if it is damaged, holds a refused move, or
 * names a game or a version of its rules that is not here.
 */
export function openRun<T extends GameTypes>(games: readonly Game<T>[], input: unknown): Session<T> {
  const saved = check(replayableSchema, input, 'Bad saved run');
  const session = new Session(rulesOf(games, saved), saved.seed, saved.options);
  for (const [index, move] of saved.moves.entries()) {
    const played = session.replayMove(move);
    if (!played.ok) throw new Error(`Bad saved run: move ${index + 1} (moves[${index}]) is refused: ${played.reason}`);
  }
  return session;
}

/** The same, for a reader that passes over a run that it cannot open. */
export function tryOpenRun<T extends GameTypes>(game: Game<T>, input: unknown): Session<T> | undefined {
  try {
    return openRun([game], input);
  } catch {
    return undefined;
  }
}
