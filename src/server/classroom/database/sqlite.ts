import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import type Libsql from 'libsql';
import { batched } from '../batched.ts';
import type { Database, Queries } from './database.ts';

const STATEMENTS_KEPT = 500;
const LONGEST_STATEMENT_KEPT = 1000;
const SMALLEST_DATABASE = 512;
const PRAGMAS = [
  'busy_timeout = 5000',
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
  'secure_delete = on',
];

/** Throws where libsql has no binary, which only SQLite and backups need. */
export function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new Error(
      [
        `SQLite's driver, libsql, has no binary that works on this computer (${process.platform}, ${process.arch}): ${cause}`,
        'On Windows on ARM, install the x64 version of Node.js, and then install Recess Arcade again.',
        'Elsewhere, install Recess Arcade again on this computer, without --omit=optional.',
        'Or set DATABASE_URL to keep classes in PostgreSQL, and back them up with pg_dump.',
      ].join('\n'),
    );
  }
}

function connect(file: string): { connection: Libsql.Database; queries: Queries } {
  const connection = new (loadLibsql())(file);
  for (const pragma of PRAGMAS) connection.exec(`pragma ${pragma}`);
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    close: () => connection.close(),
    prepare(text) {
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(text) ?? (connection.prepare(text) as SqliteStatement);
      if (text.length <= LONGEST_STATEMENT_KEPT) statements.set(text, statement);
      return statement;
    },
  };
  return { connection, queries: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

type Work = (queries: Queries) => Promise<unknown>;

/** SQLite would take such a file for a new database, and delete the log beside it. */
export function isCutShort(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) < SMALLEST_DATABASE;
}

/** Opens the file, or makes it, readable by its owner alone. */
export function openSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // Closing a file drops every lock that this process holds on it.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  return databaseOn(connect(file), connect(file).queries);
}

/** Lends an empty database, which no interruption can leave behind on a disk. */
export async function inMemory<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
  const writer = connect(':memory:');
  const database = databaseOn(writer, writer.queries);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/**
 * Opens a file or a `file:` address as the schema `file`, for as long as `work` takes. libsql's `close` leaves a file
 * open until its statements are collected, and Windows cannot move an open file. `detach` closes it at once.
 */
export async function withFile<Value>({ read }: Database, file: string, work: () => Promise<Value>): Promise<Value> {
  await sql`attach ${file} as file`.execute(read);
  try {
    return await work();
  } finally {
    await sql`detach file`.execute(read);
  }
}

function databaseOn({ connection, queries }: ReturnType<typeof connect>, reader: Queries): Database {
  /** Undoes the work if it fails, and gives its error as its outcome. */
  async function attempt(work: Work): Promise<unknown> {
    connection.exec('savepoint work');
    try {
      const value = await work(queries);
      connection.exec('release work');
      return value;
    } catch (error) {
      // A full disk ends the whole transaction.
      if (!connection.inTransaction) throw error;
      connection.exec('rollback to work; release work');
      return error;
    }
  }

  // The writes that arrive together share one commit, so a slow disk is waited for once.
  const write = batched(async (works: Work[]) => {
    connection.exec('begin immediate');
    try {
      const outcomes = [];
      for (const work of works) outcomes.push(await attempt(work));
      connection.exec('commit');
      return outcomes;
    } finally {
      if (connection.inTransaction) connection.exec('rollback');
    }
  }) as Database['write'];

  /** The log keeps old pages until it is emptied. The next batch cannot begin before the next turn. */
  const erase: Database['write'] = async (work) => {
    const value = await write(work);
    connection.exec('pragma wal_checkpoint(truncate)');
    return value;
  };

  return {
    read: reader,
    write,
    erase,
    snapshot: (work) => reader.transaction().execute(work),
    forUpdate: sql``,
    migrationLock: sql`select 1`,
    async close() {
      // Waits for the writes in hand, and leaves them all in the one file. On a full disk they stay in the log.
      await erase(async () => {}).catch(() => {});
      await reader.destroy();
      await queries.destroy();
    },
  };
}
