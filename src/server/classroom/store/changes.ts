import { PUPIL_QUOTA, RUN_COST } from '../../../classroom/limits.ts';
import type { Upload } from '../../../classroom/requests.ts';
import type { Answering } from '../../../classroom/story.ts';
import { summaryAfter } from '../../../classroom/work.ts';
import type { LessonRow, MoveRow, PupilRow, Queries, RunRow } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { findBranch, type Sent } from './branches.ts';
import { lessonFinder } from './lessons.ts';
import type { CardHolder } from './pupils.ts';
import { keyOf, moveRowsOf } from './runs.ts';
import { type LiveSessions, Replay } from './sessions.ts';
import { answeringsOf } from './skills.ts';
import { columnsOf, type SummaryColumns, startOf, summaryIn } from './summaries.ts';

export type Work = SummaryColumns & Pick<PupilRow, 'id' | 'stored'>;

export interface Arrival {
  pupil: CardHolder;
  id: string;
  upload: Upload;
  sent: Sent;
  /** When it reached the server. Its ages count back from here, however long it then waits. */
  at: number;
}

/** The rows that an upload changes. A repeat has no `work`. */
export interface Change {
  run: RunRow;
  moves: MoveRow[];
  work?: Work;
  answers?: Answering[];
}

type Moment = Pick<MoveRow, 'moved_at' | 'lesson'>;

/** Dates one move after another. None is earlier than the one `before` it, in time or in lessons. */
async function daterFor(queries: Queries, { upload, at }: Arrival, current: LessonRow, before: Moment | undefined) {
  const oldest = (upload.ages ?? []).reduce((most, age) => Math.max(most, age), upload.age);
  const lessonAt = await lessonFinder(queries, current, { earliest: Math.max(0, at - oldest), now: at });
  // A time that is still to come was given by a clock that has since been put back.
  let last = { moved_at: before && before.moved_at <= at ? before.moved_at : 0, lesson: before?.lesson ?? 1 };
  return (age: number): Moment => {
    const moved_at = Math.max(at - age, last.moved_at);
    last = { moved_at, lesson: Math.max(lessonAt(moved_at), last.lesson) };
    return last;
  };
}

/** Replays what is new in an upload, and stores none of it. `named` is the stored run with the upload's id, if any. */
export async function changeFor(
  queries: Queries,
  sessions: LiveSessions,
  arrival: Arrival,
  { named, work, lesson }: { named: RunRow | undefined; work: Work; lesson: LessonRow },
): Promise<Change> {
  const { pupil, id, upload, sent } = arrival;
  const branch = await findBranch(queries, { pupil: pupil.id, id, named }, sent);
  const { stored, parent, shared } = branch;
  const known = shared - sent.from;
  if (stored && known === sent.moves.length) {
    const stops = upload.stopped && stored.status === 'playing' && stored.moves === shared;
    // Word that a run was left does not take the pupil's place back to it.
    return stops ? { run: { ...stored, status: 'stopped' }, moves: [], work } : { run: stored, moves: [] };
  }
  const used = work.stored + sent.moves.length - known + (stored ? 0 : RUN_COST + shared);
  if (used > PUPIL_QUOTA) {
    throw new Refusal('too-large', `A pupil's runs hold at most ${PUPIL_QUOTA.toLocaleString('en')} moves in all.`);
  }

  const key = keyOf(pupil.id, branch.id);
  const inherited = parent ? await moveRowsOf(queries, parent.key, 0, shared) : [];
  const before = stored ? { moved_at: stored.updated_at, lesson: stored.lesson } : inherited.at(-1);
  const date = await daterFor(queries, arrival, lesson, before);
  const fresh = sent.moves.slice(known).map((move, index) => ({
    run_key: key,
    number: shared + index,
    move,
    ...date(upload.ages?.[known + index] ?? upload.age),
  }));
  const replay = stored ? await sessions.take(queries, stored) : new Replay(sent.opening, []);
  const copies = inherited.map(({ move }) => replay.play(move));
  const findings = fresh.map((move) => replay.examine(move));
  const { session } = replay;
  const last = fresh.at(-1) ?? date(upload.age);
  const run: RunRow = {
    key,
    pupil_id: pupil.id,
    id: branch.id,
    game: session.game.id as RunRow['game'],
    opening: sent.opening,
    chosen_seed: stored?.chosen_seed ?? Number(upload.chosenSeed),
    started_at: stored?.started_at ?? upload.startedAt,
    updated_at: last.moved_at,
    status: session.result?.outcome ?? (upload.stopped ? 'stopped' : 'playing'),
    score: session.view.score,
    hints: session.hints,
    levels: session.levels,
    moves: replay.moves,
    checksum: replay.checksum,
    inherited: stored?.inherited ?? inherited.length,
    arrival: stored?.arrival ?? pupil.revision,
    lesson: last.lesson,
  };
  if (run.status === 'playing') sessions.keep(key, replay);
  const stretch = { run, findings: fresh.length > 0 ? findings : [startOf(run)], lessonBefore: stored?.lesson };
  const summary = summaryAfter(summaryIn(work), [stretch], lesson.number, arrival.at);
  return {
    run,
    moves: [...inherited.map((move) => ({ ...move, run_key: key })), ...fresh],
    work: { id: work.id, stored: used, ...columnsOf(summary) },
    answers: answeringsOf(run, session, [...copies, ...findings.map(({ step }) => step)]),
  };
}
