import type { Difficulty, GameTypes } from '../engine/game.ts';
import type { Result } from '../engine/session.ts';

/** What every game's catalogue has, so that the shell, the terminal and the reports can speak of any game. */
export interface GameWords<T extends GameTypes = GameTypes> {
  name: string;
  /** The opening story: two to four short sentences. */
  story: readonly string[];
  /** How to play, one idea a line. It holds for the browser and the terminal alike. */
  help: readonly string[];
  difficulties: Record<Difficulty, { name: string; about: string }>;
  refusals: Record<T['reason'], string>;
  /** For each mistake id: a short name, a sentence for the child, and one thing for an adult to try. */
  mistakes: Record<T['mistake'], { name: string; child: string; tip: string }>;
  /** What a coaching event's `skill` measures. */
  skill: { name: string; about: string };
  /** The levels completed, such as "4 shapes built". */
  levels(count: number): string;
  ending(result: Result<T>): { title: string; lines: readonly string[] };
}

/** A card of the home page, which loads no game's catalogue. */
export interface CardWords {
  name: string;
  subject: string;
  about: string;
  /** Names each game of a card that has more than one. */
  roles?: Record<string, string>;
}

/** What only the terminal says of a game. */
export interface TypingWords<T extends GameTypes = GameTypes> {
  /** The story in full, where the browser tells part of it in pictures. */
  story?: readonly string[];
  /** Its line in the menu. */
  about: string;
  /** Each of the game's own options is a flag of `recess play`. This says what the flag takes, and what it does. */
  flags: Record<Exclude<keyof T['options'], 'difficulty'>, string>;
  /** The one word that is typed for each kind of move. Its id also works, in every language. */
  verbs: Record<string, string>;
  /** How to type a move. */
  typing: readonly string[];
  /** The prompt for a move. */
  label: string;
}
