import { type Draws, winsIn } from '../../puzzles/luck.ts';
import { type Look, type Sack, sackOf } from '../../puzzles/sack.ts';
import type { SackSentences } from '../en/puzzles/sack.ts';

export const thingsIn = (say: SackSentences, { presents, socks }: Sack): string =>
  say.both(say.things.present(presents), say.things.sock(socks));

export const reportOf = (say: SackSentences, draws: Draws, look: Look = 'sack'): string =>
  say.gave(say.tries[look](draws.length), thingsIn(say, sackOf(winsIn(draws), draws.length)));

interface Run {
  draws: Draws | undefined;
  look?: Look;
  isFluke(draws: Draws): boolean;
}

/** Adds what the real draws gave, and says so if they went against the right answer. */
export function withLuck(
  say: SackSentences,
  line: string,
  why: string[],
  { draws, look, isFluke }: Run,
): { line: string; why: string[] } {
  if (!draws) return { line, why };
  return {
    line: isFluke(draws) ? `${line} ${say.fluke}` : line,
    why: [...why, reportOf(say, draws, look), say.wobble],
  };
}
