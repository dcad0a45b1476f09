import { locale } from '../web/platform/language.ts';
import { type PageLoader, pageOf } from '../web/ui/page.ts';
import type { LoadedGame, Screens } from '../web/ui/screens.ts';
import { exploreText } from './geoboard-monkeys/words/index.ts';
import { gameWords, type WordsOf } from './index.ts';
import type { GameId, TypesById } from './rules.ts';

/** Each game's screens, which are loaded only when it is opened. */
const screensById: { [Id in GameId]: () => Promise<{ screens: Screens<TypesById[Id], WordsOf<Id>> }> } = {
  'geoboard-monkeys': () => import('./geoboard-monkeys/web/screens.tsx'),
  'number-cruncher': () => import('./number-cruncher/web/screens.tsx'),
  'grinch-heist': () => import('./whoville/web/heist/screens.tsx'),
  'whoville-guard': () => import('./whoville/web/guard/screens.tsx'),
  'shape-puzzles': () => import('./geoboard-monkeys/web/puzzles/screens.tsx'),
  'number-puzzles': () => import('./number-cruncher/web/puzzles/screens.tsx'),
  'chance-puzzles': () => import('./whoville/web/puzzles/screens.tsx'),
};

/** The worlds' pages that are no game, by route. */
export const worldPages: Record<string, PageLoader> = {
  explore: pageOf(exploreText, () => import('./geoboard-monkeys/web/explore/Page.tsx')),
};

/** A game's rules, screens and words, for code that treats every game alike. */
export async function loadGame(id: GameId): Promise<LoadedGame> {
  const [{ screens }, words] = await Promise.all([screensById[id](), gameWords(locale.peek(), id)]);
  // The list's type has paired each game's screens with its own rules and words.
  return { screens, words } as unknown as LoadedGame;
}
