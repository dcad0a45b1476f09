import type { Game, GameTypes } from '../../engine/game.ts';

// Not written yet.
export interface CruncherTypes extends GameTypes {
  id: 'number-cruncher';
}
export const numberCruncher = {} as Game<CruncherTypes>;
