import type { GameWords } from '../text/game-words.ts';
import { loadWords, type Translated } from '../text/index.ts';
import { geoboardText, shapeText } from './geoboard-monkeys/words/index.ts';
import { cruncherText, numberText } from './number-cruncher/words/index.ts';
import type { GameId, TypesById } from './rules.ts';
import { chanceText, guardText, heistText } from './whoville/words/index.ts';

interface Entry<Id extends GameId> {
  text: Translated<GameWords<TypesById[Id]>>;
  /** Whether it has high scores. */
  ranked: boolean;
  /** Whether `cards.ts` gives it a card on the home page. */
  home: boolean;
  /** Whether `terminals.ts` gives it to `recess play`. */
  terminal: boolean;
  /** Its world's sets of puzzles, which its card and its ending lead to. */
  trail?: GameId;
}

/** Every game, in the order shown. This loads no game's code, so any page may read it. */
const list = {
  'geoboard-monkeys': { text: geoboardText, ranked: true, home: true, terminal: true, trail: 'shape-puzzles' },
  'number-cruncher': { text: cruncherText, ranked: true, home: true, terminal: true, trail: 'number-puzzles' },
  'grinch-heist': { text: heistText, ranked: true, home: true, terminal: true, trail: 'chance-puzzles' },
  'whoville-guard': { text: guardText, ranked: true, home: true, terminal: true, trail: 'chance-puzzles' },
  'shape-puzzles': { text: shapeText, ranked: false, home: false, terminal: false },
  'number-puzzles': { text: numberText, ranked: false, home: false, terminal: false },
  'chance-puzzles': { text: chanceText, ranked: false, home: false, terminal: false },
} as const satisfies { [Id in GameId]: Entry<Id> };

type List = typeof list;
type Feature = 'ranked' | 'home' | 'terminal';

export type GameWith<F extends Feature> = { [Id in GameId]: List[Id][F] extends true ? Id : never }[GameId];
export type WordsOf<Id extends GameId> = List[Id]['text'] extends Translated<infer Words> ? Words : never;

export const gameIds: readonly GameId[] = Object.keys(list) as GameId[];

export function gamesWith<F extends Feature>(feature: F): GameWith<F>[] {
  return gameIds.filter((id): id is GameWith<F> => list[id][feature]);
}

export function hasHighScores(id: string): boolean {
  return gamesWith('ranked').some((each) => each === id);
}

export function trailOf(game: string): GameId | undefined {
  return (list as Record<string, Pick<Entry<GameId>, 'home' | 'trail'>>)[game]?.trail;
}

/** The games that are sets of puzzles. */
export const trailIds: readonly GameId[] = gameIds.filter((id) => gameIds.some((game) => trailOf(game) === id));

/** A game's words, for code that treats every game alike. */
export function gameWords(locale: string, id: GameId): Promise<GameWords> {
  return loadWords<GameWords>(locale, list[id].text);
}
