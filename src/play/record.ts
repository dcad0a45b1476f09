import * as v from 'valibot';
import type { GameTypes } from '../engine/game.ts';
import { freshId } from '../engine/id.ts';
import { type SavedRun, savedRunSchema } from '../engine/saved.ts';
import type { Session } from '../engine/session.ts';

/** A run as it is stored: whose it is, when it was played, and the facts that lists need without a replay. */
export interface RunRecord {
  id: string;
  player: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  updatedAt: number;
  chosenSeed: boolean;
  /** A run is `stopped` when its player starts another of the same game. It keeps its score. */
  status: 'playing' | 'won' | 'lost' | 'stopped';
  score: number;
  hints: number;
  levels: number;
  run: SavedRun;
  /** When each move was made, so that one that is sent late counts in its own lesson. */
  movedAt?: number[];
  /** How many steps of the last move's hint have been told. It is 0 once the hint has been put away. */
  hintStep?: number;
}

export const recordIdSchema: v.GenericSchema<unknown, string> = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
export const timeSchema: v.GenericSchema<unknown, number> = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const runRecordSchema: v.GenericSchema<unknown, RunRecord> = v.object({
  id: recordIdSchema,
  player: recordIdSchema,
  startedAt: timeSchema,
  updatedAt: timeSchema,
  chosenSeed: v.boolean(),
  status: v.picklist(['playing', 'won', 'lost', 'stopped']),
  score: count,
  hints: count,
  levels: count,
  run: savedRunSchema,
  movedAt: v.optional(v.array(timeSchema)),
  hintStep: v.optional(count),
});

type Origin = Pick<RunRecord, 'id' | 'player' | 'startedAt' | 'chosenSeed'>;

function recordOf<T extends GameTypes>(
  { id, player, startedAt, chosenSeed }: Origin,
  session: Session<T>,
  now: number,
): RunRecord {
  return {
    id,
    player,
    startedAt,
    chosenSeed,
    updatedAt: now,
    status: session.result?.outcome ?? 'playing',
    score: session.view.score,
    hints: session.hints,
    levels: session.levels,
    run: session.toJSON(),
  };
}

export function newRecord<T extends GameTypes>(
  owner: Pick<RunRecord, 'player' | 'chosenSeed'>,
  session: Session<T>,
  now: number,
): RunRecord {
  return recordOf({ id: freshId(), startedAt: now, ...owner }, session, now);
}

/** When each move was made. One whose time was not kept was made by the time that the run was last saved. */
export function timesOf({ run, movedAt, updatedAt }: RunRecord): number[] {
  return run.moves.map((_, index) => movedAt?.[index] ?? updatedAt);
}

/** The record brought up to date with its session. */
export function updatedRecord<T extends GameTypes>(before: RunRecord, session: Session<T>, now: number): RunRecord {
  const record = recordOf(before, session, now);
  return { ...record, movedAt: timesOf({ ...record, movedAt: timesOf(before) }) };
}

export function stoppedRecord(record: RunRecord): RunRecord {
  return { ...record, status: 'stopped' };
}
