import { type Difficulty, difficulties } from '../engine/game.ts';
import type { RunRecord } from '../play/record.ts';

/** How a player has done at one difficulty of one game. */
export interface ProfileRow {
  difficulty: Difficulty;
  played: number;
  latest: number;
  best: number;
  /** The levels completed in all of those runs. */
  levels: number;
}

/** The runs of a game in which a move was made, oldest first. */
export function playedRuns(records: readonly RunRecord[], game: string): RunRecord[] {
  return records
    .filter(({ run }) => run.game === game && run.moves.length > 0)
    .sort((a, b) => a.startedAt - b.startedAt);
}

/** A row for each difficulty of a game that is among one player's runs. Hinted and unfinished runs count. */
export function profileOf(records: readonly RunRecord[], game: string): ProfileRow[] {
  const played = playedRuns(records, game);
  return difficulties.flatMap((difficulty) => {
    const runs = played.filter(({ run }) => run.options.difficulty === difficulty);
    const latest = runs.at(-1)?.score;
    if (latest === undefined) return [];
    const best = runs.reduce((most, { score }) => Math.max(most, score), 0);
    const levels = runs.reduce((sum, run) => sum + run.levels, 0);
    return [{ difficulty, played: runs.length, latest, best, levels }];
  });
}
