import { join } from 'node:path';
import type { Settings } from '../settings.ts';
import type { Database } from './database.ts';

export function sqliteFile({ dataFolder }: Settings): string {
  return join(dataFolder, 'classroom.sqlite');
}

/** Loads only the driver that the settings ask for. */
export async function openDatabase(settings: Settings): Promise<Database> {
  if (settings.databaseUrl) return (await import('./postgres.ts')).openPostgres(settings.databaseUrl);
  const { openSqlite } = await import('./sqlite.ts');
  try {
    return openSqlite(sqliteFile(settings));
  } catch (error) {
    throw new Error(`Cannot open ${sqliteFile(settings)}: ${(error as Error).message}`);
  }
}

const PASSING_FAULTS =
  /^(?:ECONN|ENOENT|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|ETIMEDOUT|57P0)|^Connection terminated/;

/** Whether PostgreSQL is down or starting, which waiting can mend, unlike a wrong password. */
export function mayPass(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return PASSING_FAULTS.test(code ?? message);
}
