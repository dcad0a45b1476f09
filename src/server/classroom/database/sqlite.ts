import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import type { Database, Queries } from './database.ts';

const STATEMENTS_KEPT = 200;
const PRAGMAS = [
  'busy_timeout = 5000',
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
  'secure_delete = on',
];

function connect(file: string): { connection: Libsql.Database; queries: Queries } {
  const connection = new Libsql(file);
  for (const pragma of PRAGMAS) connection.exec(`pragma ${pragma}`);
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    close: () => connection.close(),
    prepare(text) {
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(text) ?? (connection.prepare(text) as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
  };
  return { connection, queries: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

interface Job {
  work(queries: Queries): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Opens the file, or makes it, readable by its owner alone. */
export function openSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  const { connection, queries } = connect(file);
  const reader = connect(file).queries;
  let waiting: Job[] = [];
  let written: Promise<void> = Promise.resolve();

  /** Undoes the job if it fails, and gives back what to tell it after the commit. */
  async function attempt(job: Job): Promise<() => void> {
    connection.exec('savepoint job');
    try {
      const value = await job.work(queries);
      connection.exec('release job');
      return () => job.resolve(value);
    } catch (error) {
      // A full disk ends the whole transaction.
      if (!connection.inTransaction) throw error;
      connection.exec('rollback to job; release job');
      return () => job.reject(error);
    }
  }

  /** The writes that arrive together share one commit, so a slow disk is waited for once. */
  async function commitWaiting(): Promise<void> {
    await nextTurn();
    const jobs = waiting;
    waiting = [];
    try {
      connection.exec('begin immediate');
      const answers = [];
      for (const job of jobs) answers.push(await attempt(job));
      connection.exec('commit');
      for (const answer of answers) answer();
    } catch (error) {
      for (const job of jobs) job.reject(error);
      if (connection.inTransaction) connection.exec('rollback');
    }
  }

  return {
    shared: false,
    read: reader,
    write: (work) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ work, resolve, reject }) === 1) written = written.then(commitWaiting);
      }),
    snapshot: (work) => reader.transaction().execute(work),
    forUpdate: sql``,
    migrationLock: sql`select 1`,
    async close() {
      await written;
      await reader.destroy();
      connection.exec('pragma wal_checkpoint(truncate)');
      await queries.destroy();
    },
  };
}
