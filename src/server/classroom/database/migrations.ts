import { sql } from 'kysely';
import type { Database, Queries } from './database.ts';

/** In the SQL that both databases speak. A released migration never changes: add another. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table classes (
      id text primary key,
      name text not null,
      teacher_hash text not null unique,
      code text not null unique,
      open integer not null,
      paused integer not null,
      assignment text,
      created_at bigint not null,
      lesson_at bigint not null,
      used_at bigint not null
    )`,
    `create table pupils (
      id text primary key,
      class_id text not null references classes on delete cascade,
      position integer not null,
      name text not null,
      school_id text not null,
      animal text not null,
      card text not null unique,
      removed integer not null,
      joined integer not null,
      standing text not null,
      lesson_tallies text not null,
      all_tallies text not null,
      unique (class_id, position)
    )`,
    `create table runs (
      key text primary key,
      pupil_id text not null references pupils on delete cascade,
      id text not null,
      game text not null,
      opening text not null,
      chosen_seed integer not null,
      started_at bigint not null,
      updated_at bigint not null,
      status text not null,
      score bigint not null,
      hints integer not null,
      levels integer not null,
      moves integer not null,
      checksum text not null,
      unique (pupil_id, id)
    )`,
    `create table moves (
      run_key text not null references runs on delete cascade,
      number integer not null,
      move text not null,
      primary key (run_key, number)
    )`,
    'create table addresses (address text primary key, reached_at bigint not null)',
  ],
  [
    `create table idle_classes (
      class_id text primary key references classes on delete cascade,
      used_at bigint not null,
      counted_day integer not null,
      days integer not null,
      days_left integer
    )`,
    'create table probes (padding text not null)',
    `create table lessons (
      class_id text not null references classes on delete cascade,
      number integer not null,
      started_at bigint not null,
      counts_from bigint not null,
      task text,
      primary key (class_id, number)
    )`,
    'alter table classes add column lesson integer not null default 1',
    'update classes set lesson = 2 where lesson_at <> created_at',
    'insert into lessons select id, lesson, lesson_at, lesson_at, assignment from classes',
    'insert into lessons select id, 1, created_at, created_at, null from classes where lesson = 2',
    'alter table classes drop column lesson_at',
    // None of these reads a row, so a large school starts at once. `first-format.ts` fills them in, a pupil at a time.
    "alter table pupils add column coaching text not null default ''",
    'alter table pupils add column stored integer not null default 0',
    'alter table runs add column inherited integer not null default 0',
    'alter table runs add column lesson integer not null default 1',
    'alter table moves add column moved_at bigint not null default 0',
    'alter table moves add column lesson integer not null default 1',
    'alter table pupils add column revision integer not null default 0',
    'alter table runs add column arrival integer not null default 0',
    'create index runs_by_lesson on runs (pupil_id, lesson)',
    `create table skills (
      pupil_id text not null references pupils on delete cascade,
      skill text not null,
      history text not null,
      summary text not null,
      primary key (pupil_id, skill)
    )`,
  ],
];

/** 0 for a database with no tables. Throws for one from a newer version. */
export async function versionOf(queries: Queries): Promise<number> {
  const applied = await queries
    .selectFrom('migrations')
    .select('version')
    .execute()
    .catch((error) => {
      if (error.code === '42P01' || error.message.startsWith('no such table')) return [];
      throw error;
    });
  if (applied.length > MIGRATIONS.length) throw new Error('the data is from a newer version of Recess Arcade');
  return applied.length;
}

/** Brings the tables up to date in one transaction. Of instances that start together, one does it. */
export async function migrate(database: Database, version: number = MIGRATIONS.length): Promise<void> {
  // A database that cannot be written can still be read.
  if ((await versionOf(database.read)) === version) return;
  await database.erase(async (queries) => {
    await database.migrationLock.execute(queries);
    await sql`create table if not exists migrations (version integer primary key, applied_at bigint not null)`.execute(
      queries,
    );
    const applied = await versionOf(queries);
    for (const [index, statements] of [...MIGRATIONS.entries()].slice(applied, version)) {
      for (const statement of statements) await sql.raw(statement).execute(queries);
      await queries
        .insertInto('migrations')
        .values({ version: index + 1, applied_at: Date.now() })
        .execute();
    }
  });
}
