import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { classChangeSchema, newPupilsSchema, pupilChangeSchema } from '../../../classroom/requests.ts';
import { check } from '../../../engine/check.ts';
import { gameIds } from '../../../games/index.ts';
import type { Classroom } from '../classroom.ts';
import type { ClassRow } from '../database/database.ts';
import { found, refusingAs } from '../refusal.ts';
import { changeClass, classWith, deleteClass, reissueCode, startLesson } from '../store/classes.ts';
import { lessonListOf, lessonsOf } from '../store/lessons.ts';
import { addPupils, changePupil, deletePupil, reissueCard } from '../store/pupils.ts';
import { pupilStoryOf, skillsViewOf } from '../store/skills.ts';
import { classViewOf, exportOf, lastAttemptOf, reportOf } from '../store/views.ts';
import { Walls } from '../store/wall.ts';
import { bodyOf, idOf, onlyFor } from './request.ts';

const reportQuerySchema = v.object({
  period: v.optional(v.picklist(['lesson', 'all']), 'lesson'),
  game: v.optional(v.picklist(gameIds)),
});

const lessonSchema = v.optional(
  v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/, '"lesson" must be a whole number from 1'), v.transform(Number)),
);

/** The number of the lesson that a request names, or of the one under way. */
function lessonOf(call: Context, { lesson: current }: ClassRow): number {
  const lesson = refusingAs('bad-request', () => check(lessonSchema, call.req.query('lesson'), 'Bad query')) ?? current;
  return found(lesson <= current ? lesson : undefined, 'lesson');
}

export function teacherRoutes(classroom: Classroom): Hono {
  const { database, recounts } = classroom;
  const signedIn = onlyFor(classroom, 'teacher');
  /** She never reads a figure by coaching that has since been corrected. */
  const teacher: typeof signedIn = (handle) =>
    signedIn((holder, call) => recounts.ofClass(holder.class.id).then(() => handle(holder, call)));
  /** Every change is answered with the class as it then is. */
  const change = (make: (classId: string, call: Context) => Promise<unknown>) =>
    teacher(async ({ class: { id } }, call) => {
      await make(id, call);
      return classViewOf(classroom, found(await classWith(database, 'id', id), 'class'));
    });

  const grid = teacher((holder) => classViewOf(classroom, holder.class));
  const edit = change(async (id, call) => changeClass(database, id, await bodyOf(call, classChangeSchema)));
  const erase = signedIn((holder) => deleteClass(database, holder.class.id));
  const newCode = change((id) => reissueCode(database, id));
  const newLesson = change((id) => startLesson(database, id));
  const add = change(async (id, call) => addPupils(database, id, (await bodyOf(call, newPupilsSchema)).pupils));
  const editPupil = change(async (classId, call) =>
    changePupil(database, { classId, id: idOf(call) }, await bodyOf(call, pupilChangeSchema)),
  );
  const erasePupil = change((classId, call) => deletePupil(database, { classId, id: idOf(call) }));
  const newCard = change((classId, call) => reissueCard(database, { classId, id: idOf(call) }));
  const attempt = teacher((holder, call) => lastAttemptOf(database.read, { classId: holder.class.id, id: idOf(call) }));
  const report = teacher(async (holder, call) => {
    const { period, game } = refusingAs('bad-request', () => check(reportQuerySchema, call.req.query(), 'Bad query'));
    const lesson = lessonOf(call, holder.class);
    const earlier =
      lesson < holder.class.lesson ? (await lessonsOf(database.read, holder.class.id))[lesson - 1] : undefined;
    return reportOf(database.read, holder.class, period, game, earlier);
  });
  const lessons = teacher((holder) => lessonListOf(database.read, holder.class.id));
  const skills = teacher((holder) => skillsViewOf(database.read, holder.class.id));
  const story = teacher((holder, call) => pupilStoryOf(database.read, { classId: holder.class.id, id: idOf(call) }));
  const walls = new Walls();
  const wall = teacher(async (holder, call) => ({
    questions: await walls.of(database.read, holder.class, lessonOf(call, holder.class)),
  }));
  const everything = teacher((holder, call) => {
    const json = Readable.toWeb(Readable.from(exportOf(database.read, holder.class), { objectMode: false }));
    return call.body(json as ReadableStream, 200, { 'Content-Type': 'application/json' });
  });

  return new Hono()
    .get('/class', grid)
    .patch('/class', edit)
    .delete('/class', erase)
    .post('/class/code', newCode)
    .post('/class/lesson', newLesson)
    .post('/class/pupils', add)
    .patch('/class/pupils/:id', editPupil)
    .delete('/class/pupils/:id', erasePupil)
    .post('/class/pupils/:id/card', newCard)
    .get('/class/pupils/:id/attempt', attempt)
    .get('/class/pupils/:id/skills', story)
    .get('/class/report', report)
    .get('/class/lessons', lessons)
    .get('/class/skills', skills)
    .get('/class/wall', wall)
    .get('/class/export', everything);
}
