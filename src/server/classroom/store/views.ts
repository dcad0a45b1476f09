import { NO_WORK, type Summary, summaryAfter } from '../../../classroom/work.ts';
import { assignmentOf } from './assignments.ts';
import { examine } from './recounts.ts';
// What a teacher reads. Only the export grows with the number of stored runs.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Attempt, ClassExport, ClassView, Period, Report } from '../../../classroom/answers.ts';
import { PUPIL_QUOTA } from '../../../classroom/limits.ts';
import { commonestMistakes, gamesOf } from '../../../classroom/report.ts';
import { type Bookmark, isStuck, type Standing, type Tallies } from '../../../classroom/work.ts';
import { isCoaching } from '../../../engine/game.ts';
import type { GameId } from '../../../games/rules.ts';
import type { Classroom } from '../classroom.ts';
import type { ClassRow, LessonRow, Queries } from '../database/database.ts';
import { found } from '../refusal.ts';
import { entryOf } from './classes.ts';
import { expiryOf } from './expiry.ts';
import { currentLessons, lessonsOf, runsInLesson } from './lessons.ts';
import { type PupilOfClass, pupilEntryOf } from './pupils.ts';
import { reachedAt } from './reach.ts';
import { movesOf, recordOf, runsOf } from './runs.ts';
import { Replay } from './sessions.ts';

function pupilsOf(queries: Queries, { id }: ClassRow) {
  return queries
    .selectFrom('pupils')
    .select(['id', 'name', 'school_id', 'animal', 'removed'])
    .where('class_id', '=', id)
    .orderBy('position');
}

export async function classViewOf(classroom: Classroom, row: ClassRow): Promise<ClassView> {
  const pupils = await pupilsOf(classroom.database.read, row)
    .select(['card', 'joined', 'standing', 'stored'])
    .execute();
  const address = classroom.address();
  const now = Date.now();
  return {
    ...entryOf(row),
    code: row.code,
    open: Boolean(row.open),
    paused: Boolean(row.paused),
    assignment: assignmentOf(row),
    // She is using the class by looking at it.
    expiresAt: expiryOf(now, classroom.settings.keepMonths),
    pupils: pupils.map((pupil) => {
      const standing: Standing = JSON.parse(pupil.standing);
      const { place, latestMistake, mistakesInARow } = standing;
      const flags = { removed: Boolean(pupil.removed), joined: Boolean(pupil.joined), stuck: isStuck(standing) };
      const nearlyFull = pupil.stored >= 0.9 * PUPIL_QUOTA;
      return { ...pupilEntryOf(pupil), card: pupil.card, ...flags, nearlyFull, place, latestMistake, mistakesInARow };
    }),
    server: { address, reachedAt: await reachedAt(classroom, address), now },
  };
}

/** Replays one run as far as the bookmark, so that no view or event has to be stored. */
async function attemptAt(queries: Queries, bookmark: Bookmark): Promise<Attempt> {
  const run = found(
    await queries.selectFrom('runs').selectAll().where('key', '=', bookmark.run).executeTakeFirst(),
    'run',
  );
  const moves = await movesOf(queries, run.key, 0, bookmark.move + 1);
  const move = found(moves.pop(), 'move');
  const replay = new Replay(run.opening, moves);
  const step = replay.play(move);
  const mistake = step.events.find(isCoaching)?.mistake ?? null;
  const { difficulty } = replay.session.options;
  return { pupil: run.pupil_id, game: run.game, difficulty, mistake, at: bookmark.at, step };
}

export async function lastAttemptOf(queries: Queries, { classId, id }: PupilOfClass): Promise<Attempt | null> {
  const asking = queries.selectFrom('pupils').select('standing').where('id', '=', id).where('class_id', '=', classId);
  const { lastAttempt }: Standing = JSON.parse(found(await asking.executeTakeFirst(), 'pupil').standing);
  return lastAttempt && attemptAt(queries, lastAttempt);
}

/** A start that is still to come was dated by a wrong clock, so the period's first move stands in for it. */
async function startOfPeriod(queries: Queries, row: ClassRow, period: Period): Promise<number> {
  const [lesson] = period === 'lesson' ? await currentLessons(queries, [row.id]) : [];
  const start = lesson?.started_at ?? row.created_at;
  const now = Date.now();
  if (start <= now) return start;
  const { first } = await queries
    .selectFrom('pupils')
    .innerJoin('runs', 'pupil_id', 'pupils.id')
    .innerJoin('moves', 'run_key', 'key')
    .select(({ fn }) => fn.min('moved_at').as('first'))
    .where('class_id', '=', row.id)
    .where('runs.lesson', '>=', lesson?.number ?? 1)
    .where('moves.lesson', '>=', lesson?.number ?? 1)
    .executeTakeFirstOrThrow();
  return Math.min(first ?? now, now);
}

/** Each pupil's tallies in a lesson that is over, worked out from its runs. */
async function talliesIn(queries: Queries, row: ClassRow, lesson: number): Promise<Map<string, Tallies>> {
  const summaries = new Map<string, Summary>();
  for (const each of await runsInLesson(queries, row, lesson).selectAll('runs').execute()) {
    const { run, findings, levels } = await examine(queries, each, lesson);
    const stretch = { run: { ...run, levels }, findings: findings.slice(run.inherited) };
    summaries.set(run.pupil_id, summaryAfter(summaries.get(run.pupil_id) ?? NO_WORK, [stretch], lesson, Date.now()));
    // SQLite answers without a pause, and lessons are going on.
    await nextTurn();
  }
  return new Map([...summaries].map(([pupil, summary]) => [pupil, summary.lesson]));
}

/** `earlier` is a lesson that is over, to report on in place of the period. */
export async function reportOf(
  queries: Queries,
  row: ClassRow,
  period: Period,
  game?: GameId,
  earlier?: LessonRow,
): Promise<Report> {
  const rows = await pupilsOf(queries, row).select(`${period}_tallies as tallies`).where('removed', '=', 0).execute();
  const past = earlier && (await talliesIn(queries, row, earlier.number));
  const pupils = rows.map((pupil) => {
    const played = Object.entries(past ? (past.get(pupil.id) ?? {}) : JSON.parse(pupil.tallies)).filter(
      ([id]) => id === (game ?? id),
    );
    return { ...pupilEntryOf(pupil), tallies: Object.fromEntries(played) as Tallies };
  });
  const mistakes = commonestMistakes(pupils).map(async (common) => ({
    ...common,
    example: await attemptAt(queries, common.example),
  }));
  return {
    since: earlier?.started_at ?? (await startOfPeriod(queries, row, period)),
    mistakes: await Promise.all(mistakes),
    pupils: pupils.map(({ tallies, ...pupil }) => ({ ...pupil, games: gamesOf(tallies) })),
  };
}

/** A `ClassExport` as JSON, one pupil at a time, so that a year's work is never in memory at once. */
export async function* exportOf(queries: Queries, row: ClassRow): AsyncGenerator<string> {
  const lessons = (await lessonsOf(queries, row.id)).map(({ started_at, task }) => ({
    startedAt: started_at,
    task: assignmentOf({ assignment: task }),
  }));
  const heading: Omit<ClassExport, 'pupils'> = { format: 1, ...entryOf(row), assignment: assignmentOf(row), lessons };
  const pupils = await pupilsOf(queries, row).execute();
  yield `${JSON.stringify(heading).slice(0, -1)},"pupils":[`;
  for (const [index, pupil] of pupils.entries()) {
    const entry: ClassExport['pupils'][number] = { ...pupilEntryOf(pupil), removed: Boolean(pupil.removed), runs: [] };
    for (const run of await runsOf(queries, pupil.id)) {
      entry.runs.push(await recordOf(queries, run));
      // SQLite answers without a pause, and lessons are going on.
      await nextTurn();
    }
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(entry)}`;
  }
  yield '\n]}\n';
}
