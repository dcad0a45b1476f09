import type { GeoboardWords } from '../words/en/game.ts';

export type { GeoboardWords };

/** The words of the board itself, which the game and exploring share. */
export type BoardWords = GeoboardWords['screen']['board'];
