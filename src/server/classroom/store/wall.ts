import { type FirstAnswer, firstAnswersIn, type WallQuestion, wallOf } from '../../../classroom/wall.ts';
import { gameOf } from '../../../games/rules.ts';
import type { ClassRow, MoveRow, Queries, RunRow } from '../database/database.ts';
import { runsInLesson } from './lessons.ts';
import { Replay } from './sessions.ts';

const RUNS_KEPT = 5000;
/** Pupils who go on to sets of their own meet puzzles that nobody else has. Those give way first. */
const MOST_QUESTIONS = 40;

interface Followed {
  replay: Replay;
  /** By number, each with the lesson that it was given in. */
  answers: Map<number, FirstAnswer & { lesson: number }>;
}

function follow({ replay, answers }: Followed, run: RunRow, moves: readonly MoveRow[]): void {
  for (const { move, number, lesson } of moves) {
    // Another request may have taken these in while this one waited for them.
    if (number !== replay.moves) continue;
    replay.play(move);
    for (const answer of firstAnswersIn(replay.session, run.id)) {
      if (!answers.has(answer.number)) answers.set(answer.number, { ...answer, lesson });
    }
  }
}

/** A teacher asks every second, so the runs on a wall stay in memory, and only their new moves are replayed. */
export class Walls {
  private readonly followed = new Map<string, Followed>();

  async of(queries: Queries, row: ClassRow, lesson: number): Promise<WallQuestion[]> {
    const runs = (await runsInLesson(queries, row, lesson)).filter(({ game }) => gameOf(game).question);
    const followed = runs.map((run) => ({ run, kept: this.take(run) }));
    const behind = followed.filter(({ run, kept }) => kept.replay.moves < run.moves);
    const moves =
      behind.length === 0
        ? []
        : await queries
            .selectFrom('moves')
            .selectAll()
            .where(
              'run_key',
              'in',
              behind.map(({ run }) => run.key),
            )
            .orderBy('number')
            .execute();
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

  private take(run: RunRow): Followed {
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
