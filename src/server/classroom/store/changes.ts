import type { Place } from '../../../classroom/answers.ts';
import type { Upload } from '../../../classroom/requests.ts';
import {
  type Finding,
  findingOf,
  isBefore,
  type Standing,
  standingAfter,
  talliesAfter,
} from '../../../classroom/work.ts';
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

/**
 * `earlier` is the run as it was before these findings. Moves that waited on an offline device count in the lesson
 * that they were made in, and do not take the grid back from later ones.
 */
function workAfter(work: Work, run: RunRow, findings: Finding[], earlier: RunRow | undefined, lessonAt: number): Work {
  const place: Place = { game: run.game, status: run.status, levels: run.levels, moves: run.moves, at: run.updated_at };
  const tally = (tallies: string, since: number): string => {
    if (isBefore(place, since)) return tallies;
    const isNewRun = !earlier?.moves || earlier.updated_at < since;
    return JSON.stringify(talliesAfter(JSON.parse(tallies), place, findings, isNewRun));
  };
  const standing: Standing = JSON.parse(work.standing);
  const isPast = isBefore(place, standing.place?.at ?? lessonAt);
  return {
    id: work.id,
    standing: isPast ? work.standing : JSON.stringify(standingAfter(standing, place, findings)),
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

  const playedAt = Math.max(Date.now() - upload.age, stored?.updated_at ?? 0);
  const key = keyOf(pupil.id, branch.id);
  const inherited = parent ? await movesOf(queries, parent.key, 0, shared) : [];
  const replay = stored ? await sessions.take(queries, stored) : new Replay(sent.opening, inherited);
  const findings = fresh.map((move, index) =>
    findingOf(replay.play(move), { run: key, move: shared + index, at: playedAt }),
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
    updated_at: stored && fresh.length === 0 ? stored.updated_at : playedAt,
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
    work: isNews ? workAfter(work, run, findings, stored, pupil.lesson_at) : undefined,
  };
}
