import { type SelectQueryBuilder, sql } from 'kysely';
import type { LessonEntry } from '../../../classroom/answers.ts';
import { SLACK_MS } from '../../../classroom/work.ts';
import type { ClassRow, LessonRow, Queries, Tables } from '../database/database.ts';

export async function addLesson(queries: Queries, { id, lesson, assignment }: ClassRow, now: number): Promise<void> {
  const row = { class_id: id, number: lesson, started_at: now, counts_from: now, task: assignment };
  await queries.insertInto('lessons').values(row).execute();
}

/** The first comes first. */
export function lessonsOf(queries: Queries, classId: string): Promise<LessonRow[]> {
  return queries.selectFrom('lessons').selectAll().where('class_id', '=', classId).orderBy('number').execute();
}

/** The lesson that each of these classes has under way. */
export function currentLessons(queries: Queries, classIds: readonly string[]): Promise<LessonRow[]> {
  return queries
    .selectFrom('classes')
    .innerJoin('lessons', (join) => join.onRef('class_id', '=', 'id').onRef('number', '=', 'lesson'))
    .selectAll('lessons')
    .where('id', 'in', classIds)
    .execute();
}

/**
 * The clock has been put back, and the lesson's start is still to come. All that is known is that it began after the
 * class's earlier work, so it counts from there. Its date stays, as it may be the present clock that is wrong.
 */
async function countFromEarlierWork(queries: Queries, lesson: LessonRow, now: number): Promise<void> {
  const { class_id, number } = lesson;
  const { played } = await queries
    .selectFrom('runs')
    .innerJoin('pupils', 'pupils.id', 'pupil_id')
    .select(({ fn }) => fn.max('updated_at').as('played'))
    .where('class_id', '=', class_id)
    .where('lesson', '<', number)
    .where('updated_at', '<=', now)
    .executeTakeFirstOrThrow();
  const starts = (await lessonsOf(queries, class_id)).map(({ counts_from }) => counts_from);
  lesson.counts_from = Math.max(played ?? 0, ...starts.filter((start) => start <= now));
  const updating = queries.updateTable('lessons').set({ counts_from: lesson.counts_from });
  await updating.where('class_id', '=', class_id).where('number', '=', number).execute();
}

/** Tells which lesson a time, from `earliest` on, was in. Whatever the clock says, `now` is in the one under way. */
export async function lessonFinder(
  queries: Queries,
  current: LessonRow,
  { earliest, now }: { earliest: number; now: number },
): Promise<(time: number) => number> {
  if (current.counts_from > now + SLACK_MS) await countFromEarlierWork(queries, current, now);
  const start = Math.min(current.counts_from, now);
  const lessons = earliest < start ? await lessonsOf(queries, current.class_id) : [];
  return (time) =>
    time >= start ? current.number : (lessons.findLast(({ counts_from }) => counts_from <= time)?.number ?? 1);
}

/** The runs that pupils who are still in the class played in a lesson, in the order begun. */
export function runsInLesson(
  queries: Queries,
  { id, lesson: current }: ClassRow,
  lesson: number,
): SelectQueryBuilder<Tables, 'pupils' | 'runs', object> {
  const runs = queries
    .selectFrom('pupils')
    .innerJoin('runs', 'pupil_id', 'pupils.id')
    .where('class_id', '=', id)
    .where('removed', '=', 0)
    .where('runs.lesson', '>=', lesson)
    .orderBy('started_at')
    .orderBy('arrival');
  if (lesson === current) return runs;
  // A run is filed under its last move's lesson, and may have begun in an earlier one.
  const hasMove = sql<boolean>`exists (select 1 from moves where run_key = runs.key and moves.lesson = ${lesson})`;
  return runs.where(({ or, eb }) => or([eb('runs.lesson', '=', lesson), hasMove]));
}

export async function lessonListOf(queries: Queries, classId: string): Promise<LessonEntry[]> {
  const { rows } = await sql<{ lesson: number; played: number }>`
    with own as (
      select key, pupil_id, runs.lesson from pupils join runs on pupil_id = pupils.id where class_id = ${classId} and removed = 0
    ), long as (
      select key, pupil_id from own join moves on run_key = key and number = 0 where moves.lesson < own.lesson
    )
    select lesson, count(*) as played from (
      select pupil_id, lesson from own union select pupil_id, lesson from long join moves on run_key = key
    ) as playing group by lesson`.execute(queries);
  return (await lessonsOf(queries, classId)).map(({ number, started_at, task }) => ({
    number,
    startedAt: started_at,
    task: task ? JSON.parse(task) : null,
    played: Number(rows.find(({ lesson }) => lesson === number)?.played ?? 0),
  }));
}
