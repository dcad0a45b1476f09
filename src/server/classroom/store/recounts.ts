// Summaries are worked out again from the stored runs when coaching has been corrected. That happens a pupil at a time,
// while the server answers: first for whoever is asked about, and for the rest in the background.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RUN_COST } from '../../../classroom/limits.ts';
import type { Answering } from '../../../classroom/story.ts';
import { COACHING, NO_WORK, summaryAfter } from '../../../classroom/work.ts';
import type { Database, PupilRow, Queries, RunRow } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { type Examined, placeFirstFormat, storeFirstFormat } from './first-format.ts';
import { currentLessons } from './lessons.ts';
import { moveRowsOf, runsOf } from './runs.ts';
import { Replay } from './sessions.ts';
import { answeringsOf, noteAnswers } from './skills.ts';
import { columnsOf, startOf } from './summaries.ts';

/** Replays a run as far as the end of a lesson, or whole. */
export async function examine(
  queries: Queries,
  run: RunRow,
  lastLesson = Infinity,
): Promise<Examined & { answers: Answering[] }> {
  const moves = (await moveRowsOf(queries, run.key, 0, run.moves)).filter(({ lesson }) => lesson <= lastLesson);
  try {
    const replay = new Replay(run.opening, []);
    const findings = moves.map((move) => replay.examine({ ...move, moved_at: move.moved_at || run.updated_at }));
    const answers = answeringsOf(
      run,
      replay.session,
      findings.map(({ step }) => step),
    );
    const lean = findings.map(({ step: _, ...finding }) => finding);
    return { run, moves, findings: moves.length > 0 ? lean : [startOf(run)], levels: replay.session.levels, answers };
  } catch (error) {
    // One damaged run must not shut a teacher out of her class.
    if (!(error instanceof Refusal || error instanceof SyntaxError)) throw error;
    return { run, moves, findings: [], levels: run.levels, answers: [] };
  }
}

async function recount(database: Database, id: string, signal: AbortSignal): Promise<void> {
  const { read } = database;
  const pupil = await read.selectFrom('pupils').selectAll().where('id', '=', id).executeTakeFirst();
  const [lesson] = pupil && pupil.coaching !== COACHING ? await currentLessons(read, [pupil.class_id]) : [];
  if (!pupil || !lesson) return;
  const runs: Awaited<ReturnType<typeof examine>>[] = [];
  for (const run of (await runsOf(read, id)).reverse()) {
    runs.push(await examine(read, run));
    // SQLite answers without a pause, and lessons are going on.
    await nextTurn();
    if (signal.aborted) throw new Refusal('unavailable', 'The server is stopping.');
  }
  if (!pupil.coaching) placeFirstFormat(runs, pupil, lesson);
  const stretches = runs.map(({ run, findings, levels }) => ({
    run: { ...run, levels },
    findings: findings.slice(run.inherited),
  }));
  const columns = columnsOf(summaryAfter(NO_WORK, stretches, lesson.number, Date.now()));
  const stored = runs.reduce((sum, { run }) => sum + RUN_COST + run.moves, 0);
  await database.write(async (queries) => {
    const { coaching, lesson_tallies, all_tallies } = pupil;
    const { numUpdatedRows } = await queries
      .updateTable('pupils')
      .set({ ...columns, stored, coaching: COACHING })
      // Another instance, or a restore, may have come first.
      .where((row) => row.and({ id, coaching, lesson_tallies, all_tallies }))
      .executeTakeFirst();
    if (!numUpdatedRows) return;
    await queries.deleteFrom('skills').where('pupil_id', '=', id).execute();
    await noteAnswers(queries, [{ pupil: id, answers: runs.flatMap(({ answers }) => answers) }]);
    if (!coaching) await storeFirstFormat(queries, id, runs);
    for (const { run, levels } of runs) {
      if (levels !== run.levels) await queries.updateTable('runs').set({ levels }).where('key', '=', run.key).execute();
    }
  });
}

export class Recounts {
  private readonly database: Database;
  private readonly underWay = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(database: Database) {
    this.database = database;
  }

  /** Answers once the pupil's summary is by today's coaching. */
  async ofPupil({ id, coaching }: Pick<PupilRow, 'id' | 'coaching'>): Promise<void> {
    if (coaching === COACHING) return;
    const counting =
      this.underWay.get(id) ?? recount(this.database, id, this.stopping.signal).finally(() => this.underWay.delete(id));
    this.underWay.set(id, counting);
    await counting;
  }

  async ofClass(classId: string): Promise<void> {
    for (const pupil of await this.outdated().where('class_id', '=', classId).execute()) await this.ofPupil(pupil);
  }

  /** The classes that were used last come first. */
  async ofSchool(): Promise<void> {
    const { signal } = this.stopping;
    try {
      const asking = this.outdated().innerJoin('classes', 'classes.id', 'class_id').orderBy('used_at', 'desc');
      for (const pupil of await asking.execute()) if (!signal.aborted) await this.ofPupil(pupil);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** What is left is done after the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled(this.underWay.values());
  }

  private outdated() {
    return this.database.read.selectFrom('pupils').select(['pupils.id', 'coaching']).where('coaching', '!=', COACHING);
  }
}
