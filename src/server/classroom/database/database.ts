import type { Kysely, RawBuilder } from 'kysely';
import type { GameId } from '../../../games/rules.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { Animal } from '../../../players/player.ts';

/** SQLite has no booleans, and binding one aborts its driver. */
type Flag = number;
type Json = string;

export interface ClassRow {
  id: string;
  name: string;
  teacher_hash: string;
  code: string;
  open: Flag;
  paused: Flag;
  assignment: Json | null;
  created_at: number;
  /** The number of the lesson under way. */
  lesson: number;
  used_at: number;
}

export interface LessonRow {
  class_id: string;
  /** From 1. Lessons are in this order, whatever the clock said. */
  number: number;
  started_at: number;
  /** A move made at this time or later is this lesson's. It is `started_at`, unless the clock has been put back. */
  counts_from: number;
  /** The last assignment that was set in it. */
  task: Json | null;
}

export interface PupilRow {
  id: string;
  class_id: string;
  position: number;
  name: string;
  school_id: string;
  animal: Animal;
  card: string;
  removed: Flag;
  joined: Flag;
  standing: Json;
  lesson_tallies: Json;
  all_tallies: Json;
  /** The `COACHING` that those three were worked out by. Empty for a pupil as the first format stored them. */
  coaching: string;
  /** How much of their quota is used. */
  stored: number;
  /** Goes up by one with each upload that changes a run. */
  revision: number;
}

export interface RunRow {
  /** Made from the pupil and the id. */
  key: string;
  pupil_id: string;
  id: string;
  game: GameId;
  /** The saved run without its moves. */
  opening: Json;
  chosen_seed: Flag;
  started_at: number;
  updated_at: number;
  status: RunRecord['status'];
  score: number;
  hints: number;
  levels: number;
  moves: number;
  /** Of all its moves, so that an instance can tell that a session in its memory is this run. */
  checksum: string;
  /** How many of its first moves are copies from the run that it parted from, and are counted there. */
  inherited: number;
  /** Its pupil's `revision` when it was first stored, which orders runs that say they began together. */
  arrival: number;
  /** That of its last move, or of its start if it has none. */
  lesson: number;
}

export interface MoveRow {
  run_key: string;
  number: number;
  move: Json;
  moved_at: number;
  lesson: number;
}

/** What one pupil's answers show of one skill. It is kept up as they arrive, so that no page reads old runs. */
export interface SkillRow {
  pupil_id: string;
  skill: string;
  history: Json;
  /** The standings and habits in it, which are all that the Skills page reads. */
  summary: Json;
}

/** How long the server has itself seen a class go unused. */
export interface IdleRow {
  class_id: string;
  /** The class's, when the count began. Once they differ, the class has been used. */
  used_at: number;
  /** The last day that was counted, in days since 1970. */
  counted_day: number;
  days: number;
  /** Null until its deletion is announced. */
  days_left: number | null;
}

export interface Tables {
  classes: ClassRow;
  lessons: LessonRow;
  pupils: PupilRow;
  runs: RunRow;
  moves: MoveRow;
  skills: SkillRow;
  addresses: { address: string; reached_at: number };
  idle_classes: IdleRow;
  probes: { padding: string };
  migrations: { version: number; applied_at: number };
}

export type Queries = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** Sees only what is durable. */
  read: Queries;
  /** Does all of the work or none of it, and answers once it is durable. */
  write<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  /** A `write` that may take minutes, after which SQLite's files hold no trace of what it deleted. */
  erase<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  /** Reads the database as it is at one moment. */
  snapshot<Value>(work: (queries: Queries) => Promise<Value>): Promise<Value>;
  /** Ends a select inside `write`, to keep other writers off its rows. Lock pupils in the order of their ids. */
  forUpdate: RawBuilder<unknown>;
  /** A statement inside `write` that waits for any other instance's migration. */
  migrationLock: RawBuilder<unknown>;
  close(): Promise<void>;
}
