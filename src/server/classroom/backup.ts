import { existsSync } from 'node:fs';
import { backUp, type Counts, restore } from './database/backup.ts';
import type { Database } from './database/database.ts';
import { mayPass, openDatabase, sqliteFile } from './database/open.ts';
import { causeOf } from './log.ts';
import { readSettings, type Settings } from './settings.ts';

async function counted(settings: Settings, copy: (database: Database) => Promise<Counts>): Promise<string> {
  const database = await openDatabase(settings);
  try {
    const { classes, pupils, runs } = await copy(database);
    return `Classes: ${classes}. Pupils: ${pupils}. Runs: ${runs}.`;
  } catch (error) {
    throw settings.databaseUrl && mayPass(error) ? new Error(`Cannot reach PostgreSQL: ${causeOf(error)}`) : error;
  } finally {
    await database.close();
  }
}

/** `recess classroom backup`. */
export async function backUpClassroom(file: string): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.databaseUrl && !existsSync(sqliteFile(settings))) {
    throw new Error(`There is no classroom at ${sqliteFile(settings)}. Use the same settings as the server.`);
  }
  console.log(`Backed up to ${file}. ${await counted(settings, (database) => backUp(database, file))}`);
}

/** `recess classroom restore`. */
export async function restoreClassroom(file: string, replace: boolean): Promise<void> {
  const settings = readSettings(process.env);
  console.log(`Restored ${file}. ${await counted(settings, (database) => restore(database, file, replace))}`);
}
