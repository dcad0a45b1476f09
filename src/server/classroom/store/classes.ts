import type { ClassEntry, ListedClass, TeacherLink } from '../../../classroom/answers.ts';
import type { ClassChange } from '../../../classroom/requests.ts';
import { NOT_STARTED } from '../../../classroom/work.ts';
import { freshId } from '../../../engine/id.ts';
import type { ClassRow, Database, Queries } from '../database/database.ts';
import { found } from '../refusal.ts';
import { freshCode, freshKey, hashOf } from '../secrets.ts';
import { checked } from './assignments.ts';
import { idleCounts, isLongUnused } from './expiry.ts';
import { addLesson } from './lessons.ts';

export function entryOf({ id, name, created_at }: ClassRow): ClassEntry {
  return { id, name, createdAt: created_at };
}

export function classWith(
  database: Database,
  column: 'id' | 'code' | 'teacher_hash',
  value: string,
): Promise<ClassRow | undefined> {
  return database.read.selectFrom('classes').selectAll().where(column, '=', value).executeTakeFirst();
}

export async function listClasses(database: Database, keepMonths: number): Promise<ListedClass[]> {
  const counts = await idleCounts(database);
  const rows = await database.read.selectFrom('classes').selectAll().orderBy('created_at').execute();
  return rows.map((row) => ({
    ...entryOf(row),
    unusedSince: isLongUnused(row.used_at, keepMonths) ? row.used_at : null,
    daysLeft: counts.get(row.id)?.days_left ?? null,
  }));
}

export async function createClass(database: Database, name: string): Promise<TeacherLink> {
  const now = Date.now();
  const teacherKey = freshKey();
  const row: ClassRow = {
    id: freshId(),
    name,
    teacher_hash: hashOf(teacherKey),
    code: freshCode(),
    open: 0,
    paused: 0,
    assignment: null,
    created_at: now,
    lesson: 1,
    used_at: now,
  };
  await database.write(async (queries) => {
    await queries.insertInto('classes').values(row).execute();
    await addLesson(queries, row, now);
  });
  return { ...entryOf(row), teacherKey };
}

/** Also locks the class's row, which comes before its pupils'. */
async function update(queries: Queries, id: string, change: Partial<ClassRow>): Promise<ClassRow> {
  // The id keeps the statement whole when nothing changes.
  const updating = queries.updateTable('classes').set({ id, ...change });
  return found(await updating.where('id', '=', id).returningAll().executeTakeFirst(), 'class');
}

export async function reissueLink(database: Database, id: string): Promise<TeacherLink> {
  const teacherKey = freshKey();
  const row = await database.write((queries) => update(queries, id, { teacher_hash: hashOf(teacherKey) }));
  return { ...entryOf(row), teacherKey };
}

export async function reissueCode(database: Database, id: string): Promise<void> {
  await database.write((queries) => update(queries, id, { code: freshCode() }));
}

export function flagOf(value: boolean | undefined): number | undefined {
  return value === undefined ? undefined : Number(value);
}

export async function changeClass(database: Database, id: string, change: ClassChange): Promise<void> {
  const { name, open, paused } = change;
  await database.write(async (queries) => {
    await update(queries, id, {});
    const pupils = await queries.selectFrom('pupils').select(['id', 'name']).where('class_id', '=', id).execute();
    const assignment = change.assignment && JSON.stringify(checked(change.assignment, pupils));
    const { lesson } = await update(queries, id, { name, open: flagOf(open), paused: flagOf(paused), assignment });
    if (!assignment) return;
    const setting = queries.updateTable('lessons').set({ task: assignment });
    await setting.where('class_id', '=', id).where('number', '=', lesson).execute();
  });
}

/** A batch of uploads locks pupils in this order too, so neither can end up waiting for the other in a ring. */
async function lockPupils(database: Database, queries: Queries, classId: string): Promise<void> {
  const pupils = queries.selectFrom('pupils').select('id').where('class_id', '=', classId).orderBy('id');
  await pupils.modifyEnd(database.forUpdate).execute();
}

export function startLesson(database: Database, id: string): Promise<void> {
  return database.write(async (queries) => {
    const { lesson } = await update(queries, id, {});
    await addLesson(queries, await update(queries, id, { lesson: lesson + 1 }), Date.now());
    await lockPupils(database, queries, id);
    const afresh = { standing: JSON.stringify(NOT_STARTED), lesson_tallies: '{}' };
    await queries.updateTable('pupils').set(afresh).where('class_id', '=', id).execute();
  });
}

export function deleteClass(database: Database, id: string): Promise<void> {
  return database.erase(async (queries) => {
    await update(queries, id, {});
    await lockPupils(database, queries, id);
    await queries.deleteFrom('classes').where('id', '=', id).execute();
  });
}
