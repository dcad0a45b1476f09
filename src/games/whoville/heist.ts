import type { Game, GameTypes } from '../../engine/game.ts';

// Not written yet.
export interface HeistTypes extends GameTypes {
  id: 'grinch-heist';
}
export const grinchHeist = {} as Game<HeistTypes>;
