import { type Coaching, type Game, isCoaching } from '../engine/game.ts';
import { tryOpenRun } from '../engine/open.ts';
import type { Session } from '../engine/session.ts';
import type { RunRecord } from './record.ts';

const MOST_POINTS = 10;

/** What one run showed of its player's thinking. */
export interface Coached {
  time: number;
  coaching: readonly Coaching[];
}

/** The average skill, from 0 to 1, of one run or of several in a row. `time` is when the last of them was played. */
export interface SkillPoint {
  time: number;
  runs: number;
  skill: number;
}

/** Replays a run, awaiting `pause` before each move so that a page stays alive. Undefined if it does not replay. */
export async function replayGently(
  game: Game,
  { run }: RunRecord,
  pause: () => Promise<void> | undefined,
): Promise<Session | undefined> {
  const session = tryOpenRun(game, { ...run, moves: [] });
  for (const move of run.moves) {
    await pause();
    if (!session?.replayMove(move).ok) return undefined;
  }
  return session;
}

export function coachingOf(record: RunRecord, session: Session): Coached {
  return { time: record.startedAt, coaching: session.steps.flatMap(({ events }) => events.filter(isCoaching)) };
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** At most ten points, oldest first: one for each run that measured anything, or for each stretch of such runs. */
export function skillOverTime(runs: readonly Coached[]): SkillPoint[] {
  const measured = runs.flatMap(({ time, coaching }) => {
    const skills = coaching.flatMap(({ skill }) => skill ?? []);
    return skills.length > 0 ? [{ time, skill: mean(skills) }] : [];
  });
  const count = Math.min(measured.length, MOST_POINTS);
  const edge = (index: number): number => Math.ceil((index * measured.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const stretch = measured.slice(edge(index), edge(index + 1));
    const time = Math.max(...stretch.map((run) => run.time));
    return { time, runs: stretch.length, skill: mean(stretch.map(({ skill }) => skill)) };
  });
}

/** Of two mistakes made equally often, the one made last is the one to work on. */
export function commonestMistake(runs: readonly Coached[]): { mistake: string; times: number } | undefined {
  const counts = new Map<string, number>();
  let commonest: { mistake: string; times: number } | undefined;
  for (const mistake of runs.flatMap(({ coaching }) => coaching.flatMap((event) => event.mistake ?? []))) {
    const times = (counts.get(mistake) ?? 0) + 1;
    counts.set(mistake, times);
    if (times >= (commonest?.times ?? 0)) commonest = { mistake, times };
  }
  return commonest;
}
