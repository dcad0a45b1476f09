import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import { dismiss, notify } from '../notices.ts';
import { tellOtherTabs } from './changes.ts';

const STORES: ['players', 'runs'] = ['players', 'runs'];
/** Some browsers leave a blocked database waiting for ever. */
const PATIENCE_MS = 8000;

type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;
type Writing = IDBPTransaction<unknown, typeof STORES, 'readwrite'>;

/** Each takes the database one version on, inside the upgrade's transaction. Add one at the end, and never change one. */
export const upgrades: ((database: IDBPDatabase, transaction: Upgrading) => void)[] = [
  (database) => {
    database.createObjectStore('players', { keyPath: 'id' });
    const runs = database.createObjectStore('runs', { keyPath: 'id' });
    runs.createIndex('by-status', ['player', 'run.game', 'status']);
    runs.createIndex('by-score', ['player', 'run.game', 'score']);
    runs.createIndex('ranking', ['run.game', 'run.options.difficulty', 'hints', 'score']);
  },
];

let connection: Promise<IDBPDatabase> | undefined;
let pendingWrites = 0;

function forget(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

function connect(): Promise<IDBPDatabase> {
  const open = (version?: number): Promise<IDBPDatabase> =>
    openDB('recess-arcade', version, {
      upgrade(database, from, _, transaction) {
        for (const upgrade of upgrades.slice(from)) upgrade(database, transaction);
      },
      blocking: forget,
      terminated: forget,
    });
  // A database that a newer release has upgraded is opened as it is.
  const opening = open(upgrades.length).catch((error) =>
    error?.name === 'VersionError' ? open() : Promise.reject(error),
  );
  // One that opens late is used from then on, and one that failed to open is tried again.
  opening.then(() => {
    connection = opening;
  }, forget);
  return new Promise((resolve, reject) => {
    opening.then(resolve, reject);
    setTimeout(reject, PATIENCE_MS);
  });
}

/** A connection can die without a word, as in an iPad's background tab. So work that fails gets a second, new one. */
async function connected<Value>(work: (database: IDBPDatabase) => Promise<Value>, isRetry = false): Promise<Value> {
  connection ??= connect();
  const database = await connection;
  try {
    return await work(database);
  } catch (error) {
    if (isRetry) throw error;
    if ((await connection) === database) forget();
    return connected(work, true);
  }
}

/** Reads from the database. Where storage is blocked it says so, and gives undefined. */
export function read<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
  return connected(work).catch(() => void notify('not-saving'));
}

/** Writes all of the work or none of it. Where storage is blocked or full it says so, and gives false. */
export async function write(work: (transaction: Writing) => Promise<unknown>): Promise<boolean> {
  document.documentElement.toggleAttribute('data-saving', ++pendingWrites > 0);
  try {
    await connected((database) => {
      const transaction = database.transaction(STORES, 'readwrite');
      const abort = (error: unknown): never => {
        transaction.abort();
        throw error;
      };
      return Promise.all([work(transaction).catch(abort), transaction.done]);
    });
    dismiss('not-saving');
    tellOtherTabs();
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
