import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameId } from '../../../games/rules.ts';
import { gameIds } from '../../../games/screens.ts';
import type { TeacherWords } from '../../../text/en/teacher.ts';
import type { Words } from '../../../text/index.ts';
import { loadCatalogue } from '../../platform/language.ts';

export type GamesWords = { [Id in GameId]: Words<Id> };

/** The teacher's own words, and every game's: they name its mistakes and hold its tips. */
export type AllWords = TeacherWords & { games: GamesWords };

export const WordsContext: Context<AllWords | undefined> = createContext<AllWords | undefined>(undefined);

export async function loadGamesWords(): Promise<GamesWords> {
  const entries = await Promise.all(gameIds.map(async (id) => [id, await loadCatalogue(id)]));
  return Object.fromEntries(entries);
}

export function useWords(): AllWords {
  const words = useContext(WordsContext);
  if (!words) throw new Error('The teacher’s words have not been loaded');
  return words;
}

/** A newer server may know a mistake that this page does not. */
export function mistakeWords(games: GamesWords, game: GameId, id: string): { name: string; tip: string } {
  const mistakes: Record<string, { name: string; tip: string }> = games[game].mistakes;
  return mistakes[id] ?? { name: id, tip: '' };
}
