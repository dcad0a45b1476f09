import type { Place } from '../../../classroom/answers.ts';
import type { Upload } from '../../../classroom/requests.ts';
import { type Finding, findingOf, standingAfter, talliesAfter } from '../../../classroom/work.ts';
import type { PupilRow, Queries, RunRow, Tables } from '../database/database.ts';
import { findBranch, type Sent } from './branches.ts';
import type { CardHolder } from './pupils.ts';
import { keyOf, movesOf } from './runs.ts';
import { type LiveSessions, Replay } from './sessions.ts';

export type Work = Pick<PupilRow, 'id' | 'standing' | 'lesson_tallies' | 'all_tallies'>;

export interface Arrival {
  pupil: CardHolder;
  id: string;
  upload: Upload;
  sent: Sent;
}

/** The rows that an upload changes. */
export interface Change {
  run: RunRow;
  isRepeat: boolean;
  moves: Tables['moves'][];
  work?: Work;
}

function placeOf({ game, status, score, hints, levels, moves, updated_at }: RunRow, { session }: Replay): Place {
  return { game, difficulty: session.options.difficulty, status, score, hints, levels, moves, at: updated_at };
}

/** `earlier` is the run as it was before these findings. */
function workAfter(work: Work, place: Place, findings: Finding[], earlier: RunRow | undefined, lessonAt: number): Work {
  const tally = (tallies: string, since: number): string => {
    const isNewRun = !earlier?.moves || earlier.updated_at < since;
    return JSON.stringify(talliesAfter(JSON.parse(tallies), place, findings, isNewRun));
  };
  return {
    id: work.id,
    standing: JSON.stringify(standingAfter(JSON.parse(work.standing), place, findings)),
    lesson_tallies: tally(work.lesson_tallies, lessonAt),
    all_tallies: tally(work.all_tallies, 0),
  };
}

/** Replays what is new in an upload, and writes nothing. `named` is the stored run with the upload's id, if any. */
export async function changeFor(
  queries: Queries,
  sessions: LiveSessions,
  { pupil, id, upload, sent }: Arrival,
  { named, work }: { named: RunRow | undefined; work: Work },
): Promise<Change> {
  const branch = await findBranch(queries, { pupil: pupil.id, id, named }, sent);
  const { stored, parent, shared } = branch;
  const fresh = sent.moves.slice(shared - sent.from);
  const stops = upload.stopped && stored?.status === 'playing' && stored.moves === shared;
  if (stored && fresh.length === 0 && !stops) return { run: stored, isRepeat: true, moves: [] };

  const now = Date.now();
  const key = keyOf(pupil.id, branch.id);
  const inherited = parent ? await movesOf(queries, parent.key, 0, shared) : [];
  const replay = stored ? await sessions.take(queries, stored) : new Replay(sent.opening, inherited);
  const findings = fresh.map((move, index) =>
    findingOf(replay.play(move), { run: key, move: shared + index, at: now }),
  );
  const { session } = replay;
  const run: RunRow = {
    key,
    pupil_id: pupil.id,
    id: branch.id,
    game: session.game.id as RunRow['game'],
    opening: sent.opening,
    chosen_seed: stored?.chosen_seed ?? Number(upload.chosenSeed),
    started_at: stored?.started_at ?? upload.startedAt,
    updated_at: stored && fresh.length === 0 ? stored.updated_at : now,
    status: session.result?.outcome ?? (upload.stopped ? 'stopped' : 'playing'),
    score: session.view.score,
    hints: session.hints,
    levels: session.levels,
    moves: replay.moves,
    checksum: replay.checksum,
  };
  if (run.status === 'playing') sessions.keep(key, replay);
  const first = shared - inherited.length;
  // Word that an old run was left must not take the pupil's place back to it.
  const isNews = fresh.length > 0 || !upload.stopped;
  return {
    run,
    isRepeat: false,
    moves: [...inherited, ...fresh].map((move, index) => ({ run_key: key, number: first + index, move })),
    work: isNews ? workAfter(work, placeOf(run, replay), findings, stored, pupil.lesson_at) : undefined,
  };
}
