// A backup is a SQLite file whichever database it came from, so it also moves a school from one to the other.

import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import type { Database, Queries } from './database.ts';
import { migrate } from './migrations.ts';
import { openSqlite } from './sqlite.ts';

const ROWS_A_PAGE = 500;
/** Parents first, each with its primary key. */
const COPIED = [
  ['classes', ['id']],
  ['pupils', ['id']],
  ['runs', ['key']],
  ['moves', ['run_key', 'number']],
] as const;

export type Counts = Record<(typeof COPIED)[number][0], number>;

async function copyTables(from: Queries, to: Queries): Promise<Counts> {
  const counts = { classes: 0, pupils: 0, runs: 0, moves: 0 };
  for (const [table, key] of COPIED) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    let page = from.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_A_PAGE);
    for (let rows = await page.execute(); rows.length > 0; rows = await page.execute()) {
      await to.insertInto(table).values(rows).execute();
      counts[table] += rows.length;
      const last: Record<string, unknown> = { ...rows.at(-1) };
      page = page.clearWhere().where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`);
    }
  }
  return counts;
}

async function withScratchFile<Value>(parent: string, work: (file: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(parent, '.recess-'));
  try {
    return await work(join(folder, 'backup.sqlite'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Copies one moment of a database that may be in use. The file appears only when it is whole. */
export async function backUp(database: Database, file: string): Promise<Counts> {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose a new name for the backup.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  await migrate(database);
  return withScratchFile(dirname(file), async (scratch) => {
    const backup = openSqlite(scratch);
    const counts = await migrate(backup)
      .then(() => database.snapshot((from) => backup.write((to) => copyTables(from, to))))
      .finally(() => backup.close());
    await rename(scratch, file);
    return counts;
  });
}

/** Opens a copy, so that migrating an old backup leaves the backup itself as it is. */
async function openCopy(file: string, scratch: string): Promise<Database> {
  let backup: Database | undefined;
  try {
    await copyFile(file, scratch);
    await chmod(scratch, 0o600);
    backup = openSqlite(scratch);
    await backup.read.selectFrom('migrations').select('version').executeTakeFirstOrThrow();
    await migrate(backup);
    return backup;
  } catch (error) {
    await backup?.close().catch(() => {});
    throw new Error(`${file} is not a classroom backup that can be restored: ${(error as Error).message}`);
  }
}

/** Puts a backup's classes in place of the database's, all at once or not at all. */
export async function restore(database: Database, file: string, replace: boolean): Promise<Counts> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  return withScratchFile(tmpdir(), async (scratch) => {
    const backup = await openCopy(file, scratch);
    try {
      await migrate(database);
      return await database.write(async (to) => {
        if (!replace && (await to.selectFrom('classes').select('id').limit(1).executeTakeFirst())) {
          throw new Error('The database has classes in it. Add --replace to delete them and restore the backup.');
        }
        await to.deleteFrom('classes').execute();
        return copyTables(backup.read, to);
      });
    } finally {
      await backup.close();
    }
  });
}
