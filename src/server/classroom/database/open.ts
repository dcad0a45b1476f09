import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../settings.ts';
import type { Database } from './database.ts';
import { isCutShort, loadLibsql, openSqlite } from './sqlite.ts';

export function sqliteFile({ dataFolder }: Settings): string {
  return join(dataFolder, 'classroom.sqlite');
}

/** Where the classes are kept, with no password. */
export function placeOf(settings: Settings): string {
  if (!settings.databaseUrl) return sqliteFile(settings);
  if (!URL.canParse(settings.databaseUrl)) return 'PostgreSQL';
  const { host, pathname } = new URL(settings.databaseUrl);
  return `PostgreSQL at ${host}${pathname}`;
}

/** This file exists while the SQLite file beside it is out of use. */
export function movedNote({ dataFolder }: Settings): string {
  return join(dataFolder, 'moved-to-postgresql.txt');
}

/** Leaves word for a later command that is run without the server's settings. */
export function noteDatabaseInUse(settings: Settings): void {
  if (!existsSync(sqliteFile(settings))) return;
  if (!settings.databaseUrl) rmSync(movedNote(settings), { force: true });
  else writeFileSync(movedNote(settings), `classroom.sqlite is out of date. The classes are in ${placeOf(settings)}\n`);
}

export async function openDatabase(settings: Settings): Promise<Database> {
  if (settings.databaseUrl) return (await import('./postgres.ts')).openPostgres(settings.databaseUrl);
  loadLibsql();
  const file = sqliteFile(settings);
  if (isCutShort(file)) {
    throw new Error(
      `${file} is empty or cut short, so its classes are not in it. Put them back with ` +
        '"recess classroom restore FILE --replace", or delete the file to start a new school.',
    );
  }
  try {
    return openSqlite(file);
  } catch (error) {
    throw new Error(`Cannot open ${file}: ${(error as Error).message}`);
  }
}

const PASSING_FAULTS =
  /^(?:ECONN|ENOENT|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|ETIMEDOUT|57P0)|^Connection terminated/;

/** Whether PostgreSQL is down or starting, which waiting can mend, unlike a wrong password. */
export function mayPass(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return PASSING_FAULTS.test(code ?? message);
}
