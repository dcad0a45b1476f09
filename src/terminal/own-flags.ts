import type { TerminalId } from '../games/terminals.ts';
import { terminalIds } from '../games/terminals.ts';
import { typingWords } from './choices.ts';

interface OwnFlag {
  option: string;
  flag: string;
  /** Two games may each have an option of one name. */
  uses: { game: TerminalId; about: string }[];
}

/** Every option that is a game's own, as a flag of `recess play`: `specialCases` is `--special-cases`. */
export async function ownFlags(locale: string): Promise<OwnFlag[]> {
  const uses = terminalIds.map(async (game) =>
    Object.entries<string>((await typingWords(locale, game)).flags).map(([option, about]) => ({ option, game, about })),
  );
  const all = (await Promise.all(uses)).flat();
  return [...new Set(all.map(({ option }) => option))].map((option) => ({
    option,
    flag: `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
    uses: all.filter((use) => use.option === option),
  }));
}
