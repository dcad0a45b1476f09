import type { Game } from '../engine/game.ts';
import { findGame } from '../engine/open.ts';
import { type ShapeTypes, shapePuzzles } from './geoboard-monkeys/puzzles/game.ts';
import { type GeoboardTypes, geoboardMonkeys } from './geoboard-monkeys/rules/game.ts';
import { type NumberTypes, numberPuzzles } from './number-cruncher/puzzles/game.ts';
import { type CruncherTypes, numberCruncher } from './number-cruncher/rules/game.ts';
import { type ChanceTypes, chancePuzzles } from './whoville/puzzles/game.ts';
import { type GuardTypes, whovilleGuard } from './whoville/rules/guard/game.ts';
import { grinchHeist, type HeistTypes } from './whoville/rules/heist/game.ts';

export interface TypesById {
  'geoboard-monkeys': GeoboardTypes;
  'number-cruncher': CruncherTypes;
  'grinch-heist': HeistTypes;
  'whoville-guard': GuardTypes;
  'shape-puzzles': ShapeTypes;
  'number-puzzles': NumberTypes;
  'chance-puzzles': ChanceTypes;
}

export type GameId = keyof TypesById;

/** Each game's newest rules. A page imports only the types here, so that it loads no game but its own. */
const rules: { [Id in GameId]: Game<TypesById[Id]> } = {
  'geoboard-monkeys': geoboardMonkeys,
  'number-cruncher': numberCruncher,
  'grinch-heist': grinchHeist,
  'whoville-guard': whovilleGuard,
  'shape-puzzles': shapePuzzles,
  'number-puzzles': numberPuzzles,
  'chance-puzzles': chancePuzzles,
};

export const allGames: readonly Game[] = Object.values(rules);

/** The rules for an id that came from outside. Throws if there is no such game. */
export function gameOf(id: unknown): Game {
  return findGame(allGames, id);
}
