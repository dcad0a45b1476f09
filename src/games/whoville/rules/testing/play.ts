import type { Difficulty, Game } from '../../../../engine/game.ts';
import { type Random, streamsOf } from '../../../../engine/random.ts';
import { Session } from '../../../../engine/session.ts';
import type { Role } from '../review.ts';

export type Bot<T extends Role> = (view: T['view'], random: Random) => T['move'];

/** Plays a whole game. Throws if the rules refuse one of the bot's moves. */
export function playOut<T extends Role>(game: Game<T>, seed: string, difficulty: Difficulty, bot: Bot<T>): Session<T> {
  const session = new Session(game, seed, { difficulty });
  const random = streamsOf(seed)('bot');
  while (!session.result) {
    const played = session.play(bot(session.view, random));
    if (!played.ok) throw new Error(`The bot's move was refused: ${played.reason}`);
  }
  return session;
}

/** How many standard errors the bot's share of wins in seeded games lies from `chance`. */
export function errorsFrom<T extends Role>(
  chance: number,
  games: number,
  game: Game<T>,
  difficulty: Difficulty,
  bot: Bot<T>,
): number {
  let wins = 0;
  for (let night = 0; night < games; night++) {
    if (playOut(game, `night ${night}`, difficulty, bot).result?.outcome === 'won') wins++;
  }
  // Half a win is allowed for, since a count is whole and some of these chances are tiny.
  return Math.max(0, Math.abs(wins - games * chance) - 0.5) / Math.sqrt(games * chance * (1 - chance));
}
