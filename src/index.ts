import * as v from 'valibot';
import { check } from './engine/check.ts';
import { freshId } from './engine/id.ts';
import { openRun } from './engine/open.ts';
import { type Run as AnyRun, runOf } from './engine/run.ts';
import type { SavedRun as AnySavedRun } from './engine/saved.ts';
import { replayableSchema } from './engine/saved.ts';
import { Session } from './engine/session.ts';
import { allGames, type GameId, gameOf, type TypesById } from './games/rules.ts';
import { type Assessment as AnyAssessment, assessRuns } from './play/puzzles/assess.ts';
import type { SetTypes } from './play/puzzles/set.ts';

export type { Point } from './games/geoboard-monkeys/rules/board.ts';
export { type Judgement, judgeShape } from './games/geoboard-monkeys/rules/judge.ts';
export type { Shape } from './games/geoboard-monkeys/rules/shapes.ts';
export { heistOdds } from './games/whoville/rules/heist/odds.ts';
export type { GameId };
export type Run<Id extends GameId = GameId> = AnyRun<TypesById[Id]>;
export type Options<Id extends GameId> = Partial<TypesById[Id]['options']>;
export type Move<Id extends GameId> = TypesById[Id]['move'] | { type: 'hint' };
export type View<Id extends GameId> = TypesById[Id]['view'];
export type GameEvent<Id extends GameId> = TypesById[Id]['event'];
export type SavedRun<Id extends GameId = GameId> = AnySavedRun<Id, TypesById[Id]['options'], TypesById[Id]['move']>;

const setupSchema = v.strictObject({ seed: v.optional(v.string(), freshId), options: v.optional(v.unknown()) });

/** Starts a game. The seed is random unless one is given. Throws on an unknown game or option. */
export function createRun<Id extends GameId>(game: Id, setup: { seed?: string; options?: Options<Id> } = {}): Run<Id> {
  const rules = gameOf(game);
  const { seed, options } = check(setupSchema, setup, 'Bad setup');
  return runOf(new Session(rules, seed, options)) as Run<Id>;
}

/** Rebuilds a saved run, ready to go on. Throws if it is damaged, too new or holds a refused move. */
export function replayRun<Id extends GameId = GameId>(saved: SavedRun<Id>): Run<Id> {
  if (typeof saved === 'string')
    throw new Error('Bad saved run: it is text. Give replayRun what JSON.parse makes of it');
  return runOf(openRun(allGames, saved)) as Run<Id>;
}

export type Assessment = Omit<AnyAssessment, 'next'> & {
  next: { [Id in GameId]: TypesById[Id] extends SetTypes ? { game: Id; options: Options<Id> } : never }[GameId];
};

/**
 * What one child's saved runs, of any games and oldest first, show that they know, and the set to play next. Throws
 * if they are not a list of saved runs. A run that does not replay is passed over.
 */
export function assess(savedRuns: readonly SavedRun[]): Assessment {
  const runs = check(v.array(replayableSchema, 'it must be a list of saved runs'), savedRuns, 'Bad saved runs');
  return assessRuns(allGames, runs as AnySavedRun[]) as Assessment;
}
