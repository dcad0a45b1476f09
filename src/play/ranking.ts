import type { Difficulty } from '../engine/game.ts';
import type { RunRecord } from './record.ts';

export const TABLE_SIZE: number = 10;

/** Why a run stays out of the high scores, if it does. */
export function whyUnranked(record: RunRecord): 'hints' | 'chosen-seed' | undefined {
  if (record.hints > 0) return 'hints';
  return record.chosenSeed ? 'chosen-seed' : undefined;
}

/** Whether the run is over and may be ranked. One left before it scored is no result. */
export function isRanked(record: RunRecord): boolean {
  const isResult = record.status === 'stopped' ? record.score > 0 : record.status !== 'playing';
  return isResult && !whyUnranked(record);
}

/** The high scores of one game and difficulty. Of two equal scores, the earlier ranks higher. */
export function topTen(records: readonly RunRecord[], game: string, difficulty: Difficulty): RunRecord[] {
  return records
    .filter((record) => record.run.game === game && record.run.options.difficulty === difficulty && isRanked(record))
    .sort((a, b) => b.score - a.score || a.updatedAt - b.updatedAt)
    .slice(0, TABLE_SIZE);
}
