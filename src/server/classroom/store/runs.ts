import type { RunSummary } from '../../../classroom/answers.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { Queries, RunRow } from '../database/database.ts';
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

/** The moves from `start` up to `end`, which is left out, each as JSON. */
export async function movesOf(queries: Queries, key: string, start: number, end: number): Promise<string[]> {
  if (start >= end) return [];
  const rows = await queries
    .selectFrom('moves')
    .select('move')
    .where('run_key', '=', key)
    .where('number', '>=', start)
    .where('number', '<', end)
    .orderBy('number')
    .execute();
  return rows.map(({ move }) => move);
}

export async function recordOf(queries: Queries, row: RunRow): Promise<RunRecord> {
  const moves = (await movesOf(queries, row.key, 0, row.moves)).map((move) => JSON.parse(move));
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
    run: { ...JSON.parse(row.opening), moves },
  };
}
