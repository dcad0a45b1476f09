import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Queries, Tables } from './database.ts';

const CONNECT_MS = 5000;
/** A request's statements take milliseconds, so a connection that is silent for this long is dead. */
const SILENCE_MS = 10_000;
const LONG_SILENCE_MS = 600_000;
/** Any number, as long as every instance uses the same. */
const MIGRATION_LOCK = 4747;

function connect(
  url: string,
  silenceMs: number,
  limits: pg.PoolConfig,
): { queries: Queries; write: Database['write'] } {
  // Times and counts are bigints, which pg would give as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // After pg's own `query_timeout`, a dead connection would go back into the pool.
  const stream = (): Socket => {
    const socket = new Socket();
    return socket.setTimeout(silenceMs, () => socket.destroy(new Error('Connection terminated: PostgreSQL is silent')));
  };
  const times = { connectionTimeoutMillis: CONNECT_MS, idleTimeoutMillis: silenceMs * 0.8 };
  const pool = new pg.Pool({ connectionString: url, types, stream, keepAlive: true, ...times, ...limits });
  // A restart of the database breaks every connection. The pool makes new ones, and a query in flight rejects.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    queries,
    write: (work) =>
      queries.transaction().execute(async (transaction) => {
        // An instance that vanishes must not keep rows locked. PgBouncer refuses this as a startup parameter.
        await sql`set local idle_in_transaction_session_timeout = ${sql.lit(silenceMs)}`.execute(transaction);
        return work(transaction);
      }),
  };
}

export function openPostgres(url: string, silenceMs: number = SILENCE_MS): Database {
  const quick = connect(url, silenceMs, { max: 8 });
  // Long work has a new connection each time, so it never waits on one that died in the pool.
  const long = connect(url, LONG_SILENCE_MS, { max: 2, maxUses: 1 });
  return {
    read: quick.queries,
    write: quick.write,
    erase: long.write,
    snapshot: (work) => long.queries.transaction().setIsolationLevel('repeatable read').execute(work),
    forUpdate: sql`for update`,
    migrationLock: sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`,
    async close() {
      await Promise.all([quick.queries.destroy(), long.queries.destroy()]);
    },
  };
}
