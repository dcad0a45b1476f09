import type { Game } from '../engine/game.ts';
import { type GeoboardTypes, geoboardMonkeys } from './geoboard-monkeys/rules/game.ts';
import { type CruncherTypes, numberCruncher } from './number-cruncher/rules/game.ts';
import { type GuardTypes, whovilleGuard } from './whoville/rules/guard/game.ts';
import { grinchHeist, type HeistTypes } from './whoville/rules/heist/game.ts';

export interface TypesById {
  'geoboard-monkeys': GeoboardTypes;
  'number-cruncher': CruncherTypes;
  'grinch-heist': HeistTypes;
  'whoville-guard': GuardTypes;
}

export type GameId = keyof TypesById;

/** The one list of games. A page imports only its types, so that it loads no game but its own. */
const games: { [Id in GameId]: Game<TypesById[Id]> } = {
  'geoboard-monkeys': geoboardMonkeys,
  'number-cruncher': numberCruncher,
  'grinch-heist': grinchHeist,
  'whoville-guard': whovilleGuard,
};

export const gameIds: readonly GameId[] = Object.keys(games) as GameId[];

function isGameId(id: unknown): id is GameId {
  return gameIds.includes(id as GameId);
}

/** The rules for an id that came from outside. Throws if there is no such game. */
export function gameOf(id: unknown): Game {
  if (!isGameId(id)) throw new Error(`Unknown game "${String(id)}". The games are ${gameIds.join(', ')}`);
  return games[id];
}
