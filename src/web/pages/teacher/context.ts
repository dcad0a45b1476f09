import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { gameIds } from '../../../games/index.ts';
import type { GameId } from '../../../games/rules.ts';
import { loadGame } from '../../../games/screens.ts';
import type { TeacherWords } from '../../../text/en/teacher.ts';
import type { GameWords } from '../../../text/game-words.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import type { TrailScreens } from '../../ui/puzzles/parts.ts';
import type { Teller } from '../../ui/screens.ts';

export type GamesWords = Record<GameId, GameWords & { tell?: Teller; trail?: TrailScreens }>;

/** One world's sets: their words, and their rules and pictures. */
export type TrailEntry = TrailWords & { id: GameId; trail: TrailScreens };

/** The teacher's own words, and every game's: they name its mistakes, hold its tips and tell of its moves. */
export type AllWords = TeacherWords & { games: GamesWords };

export const WordsContext: Context<AllWords | undefined> = createContext<AllWords | undefined>(undefined);

export async function loadGamesWords(): Promise<GamesWords> {
  const entries = gameIds.map(async (id) => {
    const { screens, words } = await loadGame(id);
    return [id, { ...words, trail: screens.trail, tell: await screens.teller?.(words) }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export function useWords(): AllWords {
  const words = useContext(WordsContext);
  if (!words) throw new Error('The teacher’s words have not been loaded');
  return words;
}

/** Undefined for a game that is no set of puzzles. */
export function trailIn(games: GamesWords, id: GameId): TrailEntry | undefined {
  return games[id].trail && ({ ...games[id], id } as unknown as TrailEntry);
}

export function trailsIn(games: GamesWords): TrailEntry[] {
  return gameIds.flatMap((id) => trailIn(games, id) ?? []);
}

/** A newer server may know a mistake that this page does not. */
export function mistakeWords(games: GamesWords, game: GameId, id: string): { name: string; tip: string } {
  return games[game].mistakes[id] ?? { name: id, tip: '' };
}
