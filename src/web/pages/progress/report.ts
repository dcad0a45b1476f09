import type { Session } from '../../../engine/session.ts';
import type { GameId } from '../../../games/rules.ts';
import { loadGame } from '../../../games/screens.ts';
import {
  type Coached,
  coachingOf,
  commonestMistake,
  replayGently,
  type SkillPoint,
  skillOverTime,
} from '../../../play/progress.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { LoadedGame } from '../../ui/screens.ts';

/** Short enough that a press or a scroll never has to wait for a frame. */
const SLICE_MS = 12;

/** What replaying a player's runs of one game has shown. */
export interface Report extends LoadedGame {
  sessions: readonly Session[];
  /** How many runs did not replay. */
  skipped: number;
  points: readonly SkillPoint[];
  commonest: ReturnType<typeof commonestMistake>;
}

let sliceEnd = 0;
let nextSlice: Promise<void> | undefined;

/** Gives way to the browser once a slice of time is used. Every game's replay shares the slice. */
function pause(): Promise<void> | undefined {
  if (performance.now() < sliceEnd) return undefined;
  nextSlice ??= new Promise((resume) => setTimeout(resume)).then(() => {
    nextSlice = undefined;
    sliceEnd = performance.now() + SLICE_MS;
  });
  return nextSlice;
}

/** Replays the runs, oldest first, and skips any that do not replay. It stops early once it is not wanted. */
export async function reportOn(id: GameId, records: readonly RunRecord[], wanted: () => boolean): Promise<Report> {
  const game = await loadGame(id);
  const sessions: Session[] = [];
  const coached: Coached[] = [];
  for (const record of records) {
    if (!wanted()) break;
    const session = await replayGently(game.screens.game, record, pause);
    if (!session) continue;
    sessions.push(session);
    coached.push(coachingOf(record, session));
  }
  const skipped = records.length - sessions.length;
  return { ...game, sessions, skipped, points: skillOverTime(coached), commonest: commonestMistake(coached) };
}
