import { type Difficulty, difficulties } from '../engine/game.ts';
import type { RunRecord } from '../play/record.ts';

/** How a player has done at one difficulty of one game. */
export interface ProfileRow {
  difficulty: Difficulty;
  played: number;
  /** The score of the last run that was played to its end. */
  latest: number | undefined;
  best: number;
}

/** The runs of a game in which a move was made, oldest first. */
export function playedRuns(records: readonly RunRecord[], game: string): RunRecord[] {
  return records
    .filter(({ run }) => run.game === game && run.moves.length > 0)
    .sort((a, b) => a.startedAt - b.startedAt);
}

/** A row for each difficulty of a game that is among one player's runs. Hinted runs count. */
export function profileOf(records: readonly RunRecord[], game: string): ProfileRow[] {
  const played = playedRuns(records, game);
  return difficulties.flatMap((difficulty) => {
    const runs = played.filter(({ run }) => run.options.difficulty === difficulty);
    if (runs.length === 0) return [];
    const latest = runs.filter(({ status }) => status === 'won' || status === 'lost').at(-1)?.score;
    const best = runs.reduce((most, { score }) => Math.max(most, score), 0);
    return [{ difficulty, played: runs.length, latest, best }];
  });
}
