import type { Difficulty } from '../../engine/game.ts';
import type { Player } from '../../players/player.ts';
import type { RunRecord } from '../record.ts';

export const ana: Player = { id: 'ana', initials: 'AÑ', animal: 'fox', updatedAt: 1 };

type Details = Partial<RunRecord> & { game?: string; difficulty?: Difficulty };

/** One of Ana's runs, with these guesses. It is not meant to be replayed. */
export function recordOf(id: string, guesses: number[], details: Details = {}): RunRecord {
  const { game = 'number-cruncher', difficulty = 'easy', ...facts } = details;
  const moves = guesses.map((value) => ({ type: 'guess', value }));
  const run = { format: 1, game, rules: 1, seed: 'tuesday', options: { difficulty }, moves };
  const origin = { id, player: ana.id, startedAt: 1, updatedAt: 1, chosenSeed: false };
  return { ...origin, status: 'playing', score: 0, hints: 0, levels: 0, run, ...facts };
}
