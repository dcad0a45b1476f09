import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Tables } from './database.ts';

const CONNECT_MS = 5000;
const PATIENCE_MS = 60_000;
const ABANDONED_MS = 15_000;
/** Any number, as long as every instance uses the same. */
const MIGRATION_LOCK = 4747;

export function openPostgres(url: string): Database {
  // Times and counts are bigints, which pg would give as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: PATIENCE_MS,
    // An instance that vanishes must not keep a pupil's row locked.
    idle_in_transaction_session_timeout: ABANDONED_MS,
  });
  // A restart of the database breaks every connection. The pool makes new ones, and a query in flight rejects.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const write: Database['write'] = (work) => queries.transaction().execute(work);
  return {
    read: queries,
    write,
    erase: write,
    snapshot: (work) => queries.transaction().setIsolationLevel('repeatable read').execute(work),
    forUpdate: sql`for update`,
    migrationLock: sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`,
    close: () => queries.destroy(),
  };
}
