import { sql } from 'kysely';
import type { Receipt } from '../../../classroom/answers.ts';
import type { Upload } from '../../../classroom/requests.ts';
import { batched } from '../batched.ts';
import type { Database, Queries, RunRow } from '../database/database.ts';
import { found } from '../refusal.ts';
import { sentOf } from './branches.ts';
import { type Arrival, type Change, changeFor } from './changes.ts';
import { currentLessons } from './lessons.ts';
import { type CardHolder, pupilViewOf } from './pupils.ts';
import type { Recounts } from './recounts.ts';
import { keyOf } from './runs.ts';
import { LiveSessions } from './sessions.ts';
import { noteAnswers } from './skills.ts';

const MOVES_A_STATEMENT = 1000;
const PROGRESS = ['updated_at', 'status', 'score', 'hints', 'levels', 'moves', 'checksum', 'lesson'];
const NEW_PROGRESS = Object.fromEntries(PROGRESS.map((column) => [column, sql.ref(`excluded.${column}`)]));

async function save(queries: Queries, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  await queries
    .insertInto('runs')
    .values(changes.map(({ run }) => run))
    .onConflict((conflict) => conflict.column('key').doUpdateSet(NEW_PROGRESS))
    .execute();
  const moves = changes.flatMap((change) => change.moves);
  while (moves.length > 0) await queries.insertInto('moves').values(moves.splice(0, MOVES_A_STATEMENT)).execute();
  await noteAnswers(
    queries,
    changes.map(({ run, answers = [] }) => ({ pupil: run.pupil_id, answers })),
  );
  const rows = changes.flatMap(({ work }) =>
    work
      ? sql`(${work.id}, ${work.standing}, ${work.lesson_tallies}, ${work.all_tallies}, ${sql.lit(work.stored)})`
      : [],
  );
  await sql`with work (id, standing, lesson_tallies, all_tallies, stored) as (values ${sql.join(rows)})
    update pupils set standing = work.standing, lesson_tallies = work.lesson_tallies, all_tallies = work.all_tallies,
      stored = work.stored, revision = revision + 1
    from work where pupils.id = work.id`.execute(queries);
}

/** One transaction for uploads from different pupils. One that is refused leaves the others as they would be. */
function takeAll(database: Database, sessions: LiveSessions, arrivals: Arrival[]): Promise<(RunRow | Error)[]> {
  const pupils = arrivals.map(({ pupil }) => pupil.id);
  const keys = arrivals.map(({ pupil, id }) => keyOf(pupil.id, id));
  return database.write(async (queries) => {
    // The lock on a pupil makes their devices take turns, on every instance.
    const works = await queries
      .selectFrom('pupils')
      .select(['id', 'standing', 'lesson_tallies', 'all_tallies', 'stored'])
      .where('id', 'in', pupils)
      .orderBy('id')
      .modifyEnd(database.forUpdate)
      .execute();
    const runs = await queries.selectFrom('runs').selectAll().where('key', 'in', keys).execute();
    const lessons = await currentLessons(queries, [...new Set(arrivals.map(({ pupil }) => pupil.class_id))]);
    const changes: Change[] = [];
    const outcomes: (RunRow | Error)[] = [];
    for (const arrival of arrivals) {
      const pupil = arrival.pupil.id;
      const work = works.find(({ id }) => id === pupil);
      const named = runs.find(({ pupil_id }) => pupil_id === pupil);
      const lesson = lessons.find(({ class_id }) => class_id === arrival.pupil.class_id);
      try {
        const rows = { named, work: found(work, 'pupil'), lesson: found(lesson, 'class') };
        const change = await changeFor(queries, sessions, arrival, rows);
        if (change.work) changes.push(change);
        outcomes.push(change.run);
      } catch (error) {
        outcomes.push(error as Error);
      }
    }
    await save(queries, changes);
    return outcomes;
  });
}

/** Takes every move of an upload or none, and answers once they are durable. */
export type TakeUpload = (pupil: CardHolder, id: string, upload: Upload) => Promise<Receipt>;

export function uploadTaker(database: Database, recounts: Recounts): TakeUpload {
  const sessions = new LiveSessions();
  const take = batched<Arrival, RunRow>(
    (arrivals) => takeAll(database, sessions, arrivals),
    ({ pupil }) => pupil.id,
  );
  return async (pupil, id, upload) => {
    const arrival = { pupil, id, upload, sent: sentOf(upload), at: Date.now() };
    await recounts.ofPupil(pupil);
    const run = await take(arrival);
    const from = upload.from + upload.run.moves.length;
    return { id: run.id, from, pupil: pupilViewOf(pupil) };
  };
}
