import type { GameWords } from '../text/game-words.ts';
import type { Words } from '../text/index.ts';
import { loadCatalogue } from '../web/platform/language.ts';
import type { Screens } from '../web/ui/screens.ts';
import type { GameId, TypesById } from './rules.ts';

/** The one list of games' screens. Each is loaded only when it is opened. */
const screensById: { [Id in GameId]: () => Promise<{ screens: Screens<TypesById[Id], Words<Id>> }> } = {
  'geoboard-monkeys': () => import('./geoboard-monkeys/web/screens.tsx'),
  'number-cruncher': () => import('./number-cruncher/web/screens.tsx'),
  'grinch-heist': () => import('./whoville/web/heist/screens.tsx'),
  'whoville-guard': () => import('./whoville/web/guard/screens.tsx'),
};

export const gameIds: readonly GameId[] = Object.keys(screensById) as GameId[];

export interface LoadedGame {
  screens: Screens;
  words: GameWords;
}

/** A game's rules, screens and words, for code that treats every game alike. */
export async function loadGame(id: GameId): Promise<LoadedGame> {
  const [{ screens }, words] = await Promise.all([screensById[id](), loadCatalogue(id)]);
  // The list's type has paired each game's screens with its own rules and words.
  return { screens, words } as unknown as LoadedGame;
}
