import { sql } from 'kysely';
import { type FirstAnswer, firstAnswersIn, type WallQuestion, wallOf } from '../../../classroom/wall.ts';
import { gameIds } from '../../../games/index.ts';
import { gameOf } from '../../../games/rules.ts';
import type { ClassRow, MoveRow, Queries, RunRow } from '../database/database.ts';
import { runsInLesson } from './lessons.ts';
import { Replay } from './sessions.ts';

const RUNS_KEPT = 5000;
/** Pupils who go on to sets of their own meet puzzles that nobody else has. Those give way first. */
const MOST_QUESTIONS = 40;

const games = gameIds.filter((id) => gameOf(id).question);

type Run = Pick<RunRow, 'key' | 'id' | 'pupil_id' | 'opening' | 'moves' | 'checksum'>;
type Move = Pick<MoveRow, 'run_key' | 'number' | 'move' | 'lesson'>;

interface Followed {
  replay: Replay;
  /** By number, each with the lesson that it was given in. */
  answers: Map<number, FirstAnswer & { lesson: number }>;
}

function follow({ replay, answers }: Followed, run: Run, moves: readonly Move[]): void {
  for (const { move, number, lesson } of moves) {
    // Another request may have taken these in while this one waited for them.
    if (number !== replay.moves) continue;
    replay.play(move);
    for (const answer of firstAnswersIn(replay.session, run.id)) {
      if (!answers.has(answer.number)) answers.set(answer.number, { ...answer, lesson });
    }
  }
}

async function newMoves(queries: Queries, behind: readonly { run: Run; kept: Followed }[]): Promise<Move[]> {
  if (behind.length === 0) return [];
  const pairs = behind.map(({ run, kept }) => sql`(${run.key}, ${sql.lit(kept.replay.moves)})`);
  const { rows } = await sql<Move>`with wanted (run, known) as (values ${sql.join(pairs)})
    select run_key, number, move, lesson from wanted join moves on run_key = run and number >= known
    order by number`.execute(queries);
  return rows;
}

/** A teacher asks every second, so the runs on a wall stay in memory, and only their new moves are replayed. */
export class Walls {
  private readonly followed = new Map<string, Followed>();

  async of(queries: Queries, row: ClassRow, lesson: number): Promise<WallQuestion[]> {
    const runs = await runsInLesson(queries, row, lesson)
      .select(['key', 'runs.id', 'pupil_id', 'opening', 'moves', 'checksum'])
      .where('game', 'in', games)
      .execute();
    const followed = runs.map((run) => ({ run, kept: this.take(run) }));
    const behind = followed.filter(({ run, kept }) => kept.replay.moves < run.moves);
    const moves = await newMoves(queries, behind);
    for (const { run, kept } of behind) {
      try {
        follow(
          kept,
          run,
          moves.filter(({ run_key, number }) => run_key === run.key && number < run.moves),
        );
      } catch {
        // A backup was restored, and the stored run has gone another way. The next request starts it afresh.
        this.followed.delete(run.key);
      }
    }
    const pupils = [...new Set(runs.map(({ pupil_id }) => pupil_id))].map((pupil) =>
      followed
        .filter(({ run }) => run.pupil_id === pupil)
        .flatMap(({ kept }) => [...kept.answers.values()].filter((answer) => answer.lesson === lesson)),
    );
    const questions = wallOf(pupils);
    const commonest = new Set(questions.toSorted((a, b) => b.answered - a.answered).slice(0, MOST_QUESTIONS));
    return questions.filter((question) => commonest.has(question));
  }

  private take(run: Run): Followed {
    const kept = this.followed.get(run.key);
    const isSound =
      kept?.replay.opening === run.opening && (kept.replay.moves < run.moves || kept.replay.checksum === run.checksum);
    const followed = kept && isSound ? kept : { replay: new Replay(run.opening, []), answers: new Map() };
    this.followed.delete(run.key);
    this.followed.set(run.key, followed);
    if (this.followed.size > RUNS_KEPT) this.followed.delete(this.followed.keys().next().value as string);
    return followed;
  }
}
