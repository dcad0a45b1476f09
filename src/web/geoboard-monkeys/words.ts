import type { GeoboardWords } from '../../text/en/geoboard-monkeys.ts';

export type { GeoboardWords };

/** The words of the board itself, which the game and exploring share. */
export type BoardWords = GeoboardWords['screen']['board'];
