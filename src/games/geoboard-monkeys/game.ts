import type { Game, GameTypes } from '../../engine/game.ts';

// Not written yet.
export interface GeoboardTypes extends GameTypes {
  id: 'geoboard-monkeys';
}
export const geoboardMonkeys = {} as Game<GeoboardTypes>;
