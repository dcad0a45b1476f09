import { type Finding, placeInSet } from '../../../classroom/work.ts';
import { isCoaching } from '../../../engine/game.ts';
import { openRun } from '../../../engine/open.ts';
import type { Session, Step } from '../../../engine/session.ts';
import { allGames } from '../../../games/rules.ts';
import type { MoveRow, Queries, RunRow } from '../database/database.ts';
import { Refusal, refusingAs } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import { movesOf } from './runs.ts';

const SESSIONS_KEPT = 5000;

export function refusedMove(index: number, reason: string): Refusal {
  return new Refusal('bad-run', `Move ${index + 1} is refused: ${reason}`);
}

/** A run being replayed. It keeps only its last step, so a long run takes no more memory than a short one. */
export class Replay {
  readonly opening: string;
  readonly session: Session;
  moves: number = 0;
  checksum: string = '';

  constructor(opening: string, moves: readonly string[]) {
    this.opening = opening;
    const run = { ...JSON.parse(opening), moves: [] };
    this.session = refusingAs('bad-run', () => openRun(allGames, run));
    for (const move of moves) this.play(move);
  }

  /** Refuses a move that the rules refuse. */
  play(move: string): Step {
    const played = this.session.replayMove(JSON.parse(move));
    if (!played.ok) throw refusedMove(this.moves, played.reason);
    this.moves++;
    this.checksum = hashOf(this.checksum + move).slice(0, 16);
    const { steps } = this.session;
    // The last one tells the session whether a hint has given the next move away.
    steps.splice(0, steps.length - 1);
    return steps[0] as Step;
  }

  /** Plays a move, and gives what it showed. */
  examine({ run_key, number, move, moved_at, lesson }: MoveRow): Finding & { step: Step } {
    const step = this.play(move);
    const bookmark = { run: run_key, move: number, at: moved_at };
    return {
      step,
      bookmark,
      lesson,
      hint: step.move.type === 'hint',
      coaching: step.events.find(isCoaching),
      set: placeInSet(this.session),
    };
  }
}

/** The runs that this instance saw last, so that a late move costs what an early one does. */
export class LiveSessions {
  private readonly replays = new Map<string, Replay>();

  /** Takes a stored run out, with any moves that other instances have added. */
  async take(queries: Queries, run: RunRow): Promise<Replay> {
    const kept = this.replays.get(run.key);
    this.replays.delete(run.key);
    if (kept?.opening === run.opening) {
      const missed = await movesOf(queries, run.key, kept.moves, run.moves);
      try {
        for (const move of missed) kept.play(move);
        if (kept.checksum === run.checksum) return kept;
      } catch {
        // Its last write failed, or a backup was restored, and the stored run has gone another way.
      }
    }
    return new Replay(run.opening, await movesOf(queries, run.key, 0, run.moves));
  }

  keep(key: string, replay: Replay): void {
    this.replays.set(key, replay);
    if (this.replays.size > SESSIONS_KEPT) this.replays.delete(this.replays.keys().next().value as string);
  }
}
