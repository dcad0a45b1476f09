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
