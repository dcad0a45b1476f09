import { type GameId, gameIds } from '../games/rules.ts';
import type { Words } from '../text/index.ts';

interface OwnFlag {
  option: string;
  flag: string;
  /** Two games may each have an option of one name. */
  uses: { game: GameId; about: string }[];
}

/** Every option that is a game's own, as a flag of `recess play`: `specialCases` is `--special-cases`. */
export function ownFlags(words: Words<'terminal'>): OwnFlag[] {
  const all = gameIds.flatMap((game) =>
    Object.entries<string>(words.game(game).flags).map(([option, about]) => ({ option, game, about })),
  );
  return [...new Set(all.map(({ option }) => option))].map((option) => ({
    option,
    flag: `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
    uses: all.filter((use) => use.option === option),
  }));
}
