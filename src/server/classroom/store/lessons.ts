import { SLACK_MS } from '../../../classroom/work.ts';
import type { ClassRow, LessonRow, Queries } from '../database/database.ts';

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
