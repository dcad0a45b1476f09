import { type Difficulty, difficulties, type Game } from '../engine/game.ts';
import { tryOpenRun } from '../engine/open.ts';
import type { RunRecord } from './record.ts';

const TABLE_SIZE = 10;

/** Which of a game's top tens. */
export interface Table {
  difficulty: Difficulty;
  lastLevel?: number;
}

export interface Entry extends RunRecord {
  /** In a game that has stars. A run that does not replay shows none. */
  stars?: number;
}

/** Why a run stays out of the high scores, if it does. */
export function whyUnranked(record: RunRecord): 'hints' | 'chosen-seed' | undefined {
  if (record.hints > 0) return 'hints';
  return record.chosenSeed ? 'chosen-seed' : undefined;
}

/** Whether the run is over and may be ranked. One left before it scored is no result. */
function isRanked(record: RunRecord): boolean {
  const isResult = record.status === 'stopped' ? record.score > 0 : record.status !== 'playing';
  return isResult && !whyUnranked(record);
}

export function tableOf(game: Game, options: { difficulty: Difficulty }): Table {
  return { difficulty: options.difficulty, lastLevel: game.ranking?.lastLevel?.(options) };
}

/** The three usual tables, and then three for each other length of game that has a ranked run. */
export function tablesOf(game: Game, records: readonly RunRecord[]): Table[] {
  const ranked = records.filter((record) => record.run.game === game.id && isRanked(record));
  const lengths = new Set(ranked.flatMap(({ run }) => tableOf(game, run.options).lastLevel ?? []));
  return [undefined, ...[...lengths].sort((a, b) => a - b)].flatMap((lastLevel) =>
    difficulties.map((difficulty) => ({ difficulty, lastLevel })),
  );
}

function withStars(game: Game, record: RunRecord): Entry {
  const session = game.ranking?.stars && tryOpenRun(game, record.run);
  return session ? { ...record, stars: game.ranking?.stars?.(session.steps) } : record;
}

/** Of two equal scores, the one with more stars ranks higher, and then the earlier. */
export function topTen(game: Game, records: readonly RunRecord[], table: Table): Entry[] {
  const ranked = records
    .filter((record) => record.run.game === game.id && isRanked(record))
    .filter(({ run }) => {
      const { difficulty, lastLevel } = tableOf(game, run.options);
      return difficulty === table.difficulty && lastLevel === table.lastLevel;
    })
    .sort((a, b) => b.score - a.score);
  const lowest = ranked[TABLE_SIZE - 1]?.score ?? 0;
  return ranked
    .filter(({ score }) => score >= lowest)
    .map((record) => withStars(game, record))
    .sort((a, b) => b.score - a.score || (b.stars ?? 0) - (a.stars ?? 0) || a.updatedAt - b.updatedAt)
    .slice(0, TABLE_SIZE);
}
