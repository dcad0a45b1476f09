import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Libsql from 'libsql';
import { batched } from '../batched.ts';
import type { Database, Queries } from './database.ts';

const STATEMENTS_KEPT = 500;
const LONGEST_STATEMENT_KEPT = 1000;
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
      if (text.length <= LONGEST_STATEMENT_KEPT) statements.set(text, statement);
      return statement;
    },
  };
  return { connection, queries: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

type Work = (queries: Queries) => Promise<unknown>;

/** Opens the file, or makes it, readable by its owner alone. */
export function openSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  const { connection, queries } = connect(file);
  const reader = connect(file).queries;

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
      // Waits for the writes in hand, and leaves them all in the one file.
      await erase(async () => {});
      await reader.destroy();
      await queries.destroy();
    },
  };
}
