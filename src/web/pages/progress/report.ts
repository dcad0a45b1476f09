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
  skillsIn,
} from '../../../play/progress.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { LoadedGame } from '../../ui/screens.ts';

/** Short enough that a press or a scroll never has to wait for a frame. */
const SLICE_MS = 12;

/** What replaying a player's runs of one game has shown. */
export interface Replayed extends LoadedGame {
  sessions: readonly Session[];
  /** How many runs did not replay. */
  skipped: number;
  /** Counted afresh, as a stored count may be from rules that counted wrongly. */
  levels: number;
  /** How many moves measured the skill. */
  measured: number;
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
export async function replayAll(id: GameId, records: readonly RunRecord[], wanted: () => boolean): Promise<Replayed> {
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
  return {
    ...game,
    sessions,
    skipped: records.length - sessions.length,
    levels: sessions.reduce((sum, { levels }) => sum + levels, 0),
    measured: skillsIn(coached).length,
    points: skillOverTime(coached),
    commonest: commonestMistake(coached),
  };
}
