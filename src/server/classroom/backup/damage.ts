// A damaged database cannot be copied, so a restore keeps it under another name instead.

import { existsSync, renameSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import type { Database, Queries } from '../database/database.ts';
import { migrate, versionOf } from '../database/migrations.ts';
import { inMemory, isCutShort, withFile } from '../database/sqlite.ts';
import { TABLES } from '../database/tables.ts';

/** PostgreSQL's codes for bad pages, a lost file, and a table or column that is missing or in the way. */
const DAMAGE = /^(?:XX00[12]|58P01|42P0[17]|4270[13])$|malformed|not a database|no such (?:table|column)/;

/** A full disk, a lock or a lost connection is not damage. */
export function isDamage(error: unknown): boolean {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return DAMAGE.test(code) || DAMAGE.test(message);
}

/** Throws if a table or a column of this version is missing. */
export async function checkTables(queries: Queries): Promise<void> {
  const version = await versionOf(queries);
  if (version === 0) throw new Error('no such table: migrations');
  const tables = await inMemory(async (blank) => {
    await migrate(blank, version);
    return blank.read.introspection.getTables();
  });
  for (const { name, columns } of tables) {
    const names = sql.join(columns.map((column) => sql.ref(`${name}.${column.name}`)));
    await sql`select ${names} from ${sql.table(name)} limit 1`.execute(queries);
  }
}

/** Throws if the attached file is damaged. */
export async function checkFile({ read }: Database): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma file.integrity_check(1)`.execute(read);
  if (rows[0]?.integrity_check !== 'ok') throw new Error('database disk image is malformed');
  await checkTables(read);
}

export async function isFileDamaged(file: string): Promise<boolean> {
  if (!existsSync(file)) return false;
  if (isCutShort(file)) return true;
  try {
    const address = `${pathToFileURL(file)}?mode=ro`;
    await inMemory((host) => withFile(host, address, () => checkFile(host)));
    return false;
  } catch (error) {
    if (isDamage(error)) return true;
    throw error;
  }
}

function isOpenElsewhere(file: string): Promise<boolean> {
  return inMemory(async (host) => {
    await sql`pragma busy_timeout = 0`.execute(host.read);
    await sql`pragma locking_mode = exclusive`.execute(host.read);
    return withFile(host, file, async () => false).catch(({ message }) => message.includes('locked'));
  });
}

export async function setFileAside(file: string, aside: string): Promise<void> {
  // A server would go on writing to the file under its new name.
  if (!isCutShort(file) && (await isOpenElsewhere(file))) {
    throw new Error(`${file} is damaged, and a server has it open. Stop the server, and restore again.`);
  }
  for (const end of ['', '-wal', '-shm']) if (existsSync(file + end)) renameSync(file + end, aside + end);
}

export function setTablesAside(database: Database, schema: string): Promise<void> {
  return database.erase(async (queries) => {
    await sql`create schema ${sql.id(schema)}`.execute(queries);
    for (const table of Object.keys(TABLES)) {
      await sql`alter table if exists ${sql.table(table)} set schema ${sql.id(schema)}`.execute(queries);
    }
  });
}
