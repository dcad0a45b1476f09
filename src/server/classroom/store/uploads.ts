import { sql } from 'kysely';
import type { Place, Receipt } from '../../../classroom/answers.ts';
import type { Upload } from '../../../classroom/requests.ts';
import { type Finding, findingOf, type Standing, standingAfter, talliesAfter } from '../../../classroom/work.ts';
import { freshId } from '../../../engine/id.ts';
import type { GameId } from '../../../games/index.ts';
import type { Classroom } from '../classroom.ts';
import type { PupilRow, Queries, RunRow } from '../database/database.ts';
import { found } from '../refusal.ts';
import { type Branch, findBranch, sentOf } from './branches.ts';
import { type CardHolder, pupilViewOf } from './pupils.ts';
import { summaryOf } from './runs.ts';
import { Replay, replayOf } from './sessions.ts';

const MOVES_A_STATEMENT = 1000;

type Work = Pick<PupilRow, 'standing' | 'lesson_tallies' | 'all_tallies'>;
type Progress = Pick<RunRow, 'status' | 'score' | 'hints' | 'levels' | 'moves' | 'checksum' | 'updated_at'>;

function progressOf({ session, moves, checksum }: Replay, stopped: boolean, now: number): Progress {
  const status = session.result?.outcome ?? (stopped ? 'stopped' : 'playing');
  const { view, hints, levels } = session;
  return { status, score: view.score, hints, levels, moves, checksum, updated_at: now };
}

async function saveRun(queries: Queries, branch: Branch, run: RunRow, progress: Progress): Promise<void> {
  if (branch.stored) await queries.updateTable('runs').set(progress).where('key', '=', run.key).execute();
  else await queries.insertInto('runs').values(run).execute();
  if (!branch.parent) return;
  const inherited = queries
    .selectFrom('moves')
    .select([sql<string>`cast(${run.key} as text)`.as('run_key'), 'number', 'move'])
    .where('run_key', '=', branch.parent.key)
    .where('number', '<', branch.shared);
  await queries.insertInto('moves').columns(['run_key', 'number', 'move']).expression(inherited).execute();
}

async function saveMoves(queries: Queries, key: string, first: number, moves: readonly string[]): Promise<void> {
  const rows = moves.map((move, index) => ({ run_key: key, number: first + index, move }));
  while (rows.length > 0) await queries.insertInto('moves').values(rows.splice(0, MOVES_A_STATEMENT)).execute();
}

function placeOf(run: RunRow): Place {
  const { game, status, score, hints, levels, moves } = run;
  return {
    game,
    difficulty: JSON.parse(run.opening).options.difficulty,
    status,
    score,
    hints,
    levels,
    moves,
    at: run.updated_at,
  };
}

/** `earlier` is the run as it was before these findings. */
function workAfter(work: Work, run: RunRow, findings: Finding[], earlier: RunRow | undefined, lessonAt: number): Work {
  const place = placeOf(run);
  const standing: Standing = standingAfter(JSON.parse(work.standing), place, findings);
  const tally = (tallies: string, since: number): string => {
    const isNewRun = !earlier?.moves || earlier.updated_at < since;
    return JSON.stringify(talliesAfter(JSON.parse(tallies), place, findings, isNewRun));
  };
  return {
    standing: JSON.stringify(standing),
    lesson_tallies: tally(work.lesson_tallies, lessonAt),
    all_tallies: tally(work.all_tallies, 0),
  };
}

/** Replays what is new in an upload, and stores it with what it shows. It takes every move or none. */
export async function takeUpload(
  classroom: Classroom,
  pupil: CardHolder,
  id: string,
  upload: Upload,
): Promise<Receipt> {
  const { database, sessions } = classroom;
  const sent = sentOf(upload);
  const end = sent.from + sent.moves.length;
  const saved = await database.write(async (queries) => {
    // The lock on the pupil makes their devices take turns, on every instance.
    const locking = queries.selectFrom('pupils').select(['standing', 'lesson_tallies', 'all_tallies']);
    const work = found(
      await locking.where('id', '=', pupil.id).modifyEnd(database.forUpdate).executeTakeFirst(),
      'pupil',
    );
    const branch = await findBranch(queries, pupil.id, id, sent);
    const { stored, parent, shared } = branch;
    const fresh = sent.moves.slice(shared - sent.from);
    const stops = upload.stopped && stored?.status === 'playing' && stored.moves === end;
    if (stored && fresh.length === 0 && !stops) return stored;

    const now = Date.now();
    const key = stored?.key ?? freshId();
    const replay = stored
      ? await sessions.take(queries, stored)
      : parent
        ? await replayOf(queries, parent, shared)
        : new Replay(sent.opening);
    const findings = fresh.map((move, index) =>
      findingOf(replay.play(move), { run: key, move: shared + index, at: now }),
    );
    const progress = progressOf(replay, upload.stopped, fresh.length === 0 && stored ? stored.updated_at : now);
    const run: RunRow = {
      key,
      pupil_id: pupil.id,
      id: branch.id,
      game: upload.run.game as GameId,
      opening: sent.opening,
      chosen_seed: Number(upload.chosenSeed),
      started_at: upload.startedAt,
      ...stored,
      ...progress,
    };
    await saveRun(queries, branch, run, progress);
    await saveMoves(queries, key, shared, fresh);
    // Word that an old run was left must not move the pupil's place back to it.
    if (fresh.length > 0 || !upload.stopped) {
      const after = workAfter(work, run, findings, stored, pupil.lesson_at);
      await queries.updateTable('pupils').set(after).where('id', '=', pupil.id).execute();
    }
    if (run.status === 'playing') sessions.keep(key, replay);
    return run;
  });
  return { id: saved.id, from: end, stored: summaryOf(saved), pupil: pupilViewOf(pupil) };
}
