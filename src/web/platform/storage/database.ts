import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import { dismiss, notify } from '../notices.ts';

const STORES: ['players', 'runs'] = ['players', 'runs'];
/** Some browsers leave a blocked database waiting for ever. */
const PATIENCE_MS = 8000;

export type Writing = IDBPTransaction<unknown, typeof STORES, 'readwrite'>;

let connection: Promise<IDBPDatabase> | undefined;
let pendingWrites = 0;

function connect(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  // No version is named, so a database that a newer release has upgraded still opens.
  const opening = openDB('recess-arcade', undefined, {
    upgrade(database) {
      database.createObjectStore('players', { keyPath: 'id' });
      const runs = database.createObjectStore('runs', { keyPath: 'id' });
      runs.createIndex('by-status', ['player', 'run.game', 'status']);
      runs.createIndex('by-score', ['player', 'run.game', 'score']);
      runs.createIndex('ranking', ['run.game', 'run.options.difficulty', 'hints', 'score']);
    },
    blocking() {
      void opening.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  // A database that opens late is used from then on, and one that failed to open is tried again.
  opening.then(() => {
    connection = opening;
  }, forget);
  return new Promise((resolve, reject) => {
    opening.then(resolve, reject);
    setTimeout(reject, PATIENCE_MS);
  });
}

async function database(): Promise<IDBPDatabase> {
  connection ??= connect();
  return connection;
}

/** Reads from the database. Where storage is blocked it says so, and gives undefined. */
export async function read<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work(await database());
  } catch {
    notify('not-saving');
    return undefined;
  }
}

/** Writes all of the work or none of it. Where storage is blocked or full it says so, and gives false. */
export async function write(work: (transaction: Writing) => Promise<unknown>): Promise<boolean> {
  document.documentElement.toggleAttribute('data-saving', ++pendingWrites > 0);
  try {
    const transaction = (await database()).transaction(STORES, 'readwrite');
    const abort = (error: unknown): never => {
      transaction.abort();
      throw error;
    };
    await Promise.all([work(transaction).catch(abort), transaction.done]);
    dismiss('not-saving');
    return true;
  } catch {
    notify('not-saving');
    return false;
  } finally {
    document.documentElement.toggleAttribute('data-saving', --pendingWrites > 0);
  }
}

/** The stored values that this version can read. The others stay where they are, and the player is told. */
export function readable<Value>(schema: v.GenericSchema<unknown, Value>, stored: readonly unknown[] = []): Value[] {
  return stored.flatMap((value) => {
    const parsed = v.safeParse(schema, value);
    if (!parsed.success) notify('unreadable');
    return parsed.success ? [parsed.output] : [];
  });
}
