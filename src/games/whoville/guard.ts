import type { Game, GameTypes } from '../../engine/game.ts';

// Not written yet.
export interface GuardTypes extends GameTypes {
  id: 'whoville-guard';
}
export const whovilleGuard = {} as Game<GuardTypes>;
