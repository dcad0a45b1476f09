// A backup is a SQLite file whichever database it came from, so it also moves a school from one to the other.

import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import type { ClassRow, Database, Queries } from '../database/database.ts';
import { migrate, versionOf } from '../database/migrations.ts';
import { inMemory, withFile } from '../database/sqlite.ts';
import { TABLES } from '../database/tables.ts';
import { causeOf } from '../log.ts';
import { checkFile } from './damage.ts';

const ROWS_A_PAGE = 500;

/** Those of the copied tables that a SQLite database has. An older version has fewer. */
async function tablesIn({ read }: Database) {
  const { rows } = await sql<{ name: string }>`select name from main.sqlite_schema`.execute(read);
  return Object.entries(TABLES).flatMap(([table, place]) =>
    place && rows.some(({ name }) => name === table) ? { table: table as keyof typeof TABLES, ...place } : [],
  );
}

type Copied = Awaited<ReturnType<typeof tablesIn>>;

async function copyTables(tables: Copied, from: Queries, to: Queries, signal?: AbortSignal): Promise<void> {
  for (const { table, key } of tables) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    let page = from.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_A_PAGE);
    for (let rows = await page.execute(); rows.length > 0; rows = await page.execute()) {
      await to.insertInto(table).values(rows).execute();
      const last: Record<string, unknown> = { ...rows.at(-1) };
      page = page.clearWhere().where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`);
      // SQLite answers without a pause, and Ctrl-C needs one.
      await nextTurn();
      signal?.throwIfAborted();
    }
  }
}

/** Makes a file that appears only when it is whole. Ctrl-C or a fault leaves nothing. */
async function writeWhole(file: string, write: (draft: string, signal: AbortSignal) => Promise<void>): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose a new name for the backup.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const draft = `${file}.partial`;
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort(new Error(`Interrupted, so ${file} was not written.`));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    writeFileSync(draft, '', { mode: 0o600 });
    await write(draft, interruption.signal);
    renameSync(draft, file);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    rmSync(draft, { force: true });
  }
}

/** Copies a database as its own version has it, and changes nothing in it. */
export function writeBackup(from: Queries, version: number, file: string): Promise<void> {
  return writeWhole(file, async (draft, signal) => {
    const tables = await inMemory(async (blank) => {
      await migrate(blank, version);
      await blank.read.deleteFrom('migrations').execute();
      await sql`vacuum into ${draft}`.execute(blank.read);
      return tablesIn(blank);
    });
    // The versions go in last, so a draft that a power cut leaves is never taken for a backup.
    tables.push({ table: 'migrations', key: ['version'] });
    await inMemory((host) =>
      withFile(host, draft, async () => {
        await sql`pragma file.journal_mode = memory`.execute(host.read);
        await host.write((to) => copyTables(tables, from, to, signal));
      }),
    );
  });
}

export interface ClassSize extends Pick<ClassRow, 'id' | 'name' | 'created_at' | 'used_at'> {
  pupils: number;
  runs: number;
}

export function classSizes(queries: Queries): Promise<ClassSize[]> {
  const ofClass = sql`class_id = classes.id`;
  return queries
    .selectFrom('classes')
    .select(['id', 'name', 'created_at', 'used_at'])
    .select(sql<number>`(select count(*) from pupils where ${ofClass})`.as('pupils'))
    .select(sql<number>`(select count(*) from runs join pupils on pupils.id = pupil_id where ${ofClass})`.as('runs'))
    .orderBy('created_at')
    .execute();
}

export interface Backup {
  classes: ClassSize[];
  /** Brings one class up to date in memory, so that the file stays as it is and no copy of it reaches a disk. */
  copyClass(id: string, to: Queries): Promise<void>;
}

export async function readBackup(file: string): Promise<Backup> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  // A server's own file may have its latest work in a log. Any other is read without making files beside it.
  const address = `${pathToFileURL(file)}?${existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1'}`;
  const { version, classes } = await inMemory((host) =>
    withFile(host, address, async () => {
      await checkFile(host);
      return { version: await versionOf(host.read), classes: await classSizes(host.read) };
    }).catch((error) => {
      throw new Error(`${file} is not a classroom backup that can be restored: ${causeOf(error)}`);
    }),
  );
  const copyClass: Backup['copyClass'] = (id, to) =>
    inMemory(async (one) => {
      await migrate(one, version);
      await withFile(one, address, async () => {
        for (const { table, parent } of await tablesIn(one)) {
          const [column, above] = parent ?? ['id'];
          const ids = above ? sql`select ${sql.ref(TABLES[above]?.key[0] ?? '')} from main.${sql.table(above)}` : id;
          await sql`insert into main.${sql.table(table)}
            select * from file.${sql.table(table)} where ${sql.ref(column)} in (${ids})`.execute(one.read);
        }
      });
      await migrate(one);
      await copyTables(await tablesIn(one), one.read, to);
    });
  return { classes, copyClass };
}
