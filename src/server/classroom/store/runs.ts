import type { RunSummary } from '../../../classroom/answers.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { MoveRow, Queries, RunRow } from '../database/database.ts';
import { hashOf } from '../secrets.ts';

export function summaryOf({ id, game, status, moves, started_at }: RunRow): RunSummary {
  return { id, game, status, moves, startedAt: started_at };
}

/** A run's id comes from a device, and is unique only for one pupil. */
export function keyOf(pupil: string, id: string): string {
  return hashOf(`${pupil}\n${id}`).slice(0, 22);
}

export function findRun(queries: Queries, pupil: string, id: string): Promise<RunRow | undefined> {
  return queries.selectFrom('runs').selectAll().where('key', '=', keyOf(pupil, id)).executeTakeFirst();
}

/** The last played first. */
export function runsOf(queries: Queries, pupil: string): Promise<RunRow[]> {
  return queries.selectFrom('runs').selectAll().where('pupil_id', '=', pupil).orderBy('updated_at', 'desc').execute();
}

/** The moves from `start` up to `end`, which is left out. */
export async function moveRowsOf(queries: Queries, key: string, start: number, end: number): Promise<MoveRow[]> {
  if (start >= end) return [];
  return queries
    .selectFrom('moves')
    .selectAll()
    .where('run_key', '=', key)
    .where('number', '>=', start)
    .where('number', '<', end)
    .orderBy('number')
    .execute();
}

/** The same, each as JSON. */
export async function movesOf(queries: Queries, key: string, start: number, end: number): Promise<string[]> {
  return (await moveRowsOf(queries, key, start, end)).map(({ move }) => move);
}

export async function recordOf(queries: Queries, row: RunRow): Promise<RunRecord> {
  const moves = await moveRowsOf(queries, row.key, 0, row.moves);
  const { id, status, score, hints, levels } = row;
  return {
    id,
    player: row.pupil_id,
    startedAt: row.started_at,
    updatedAt: row.updated_at,
    chosenSeed: Boolean(row.chosen_seed),
    status,
    score,
    hints,
    levels,
    run: { ...JSON.parse(row.opening), moves: moves.map(({ move }) => JSON.parse(move)) },
    movedAt: moves.map(({ moved_at }) => moved_at),
  };
}
