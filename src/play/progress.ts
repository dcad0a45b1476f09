import { type Coaching, type Game, isCoaching } from '../engine/game.ts';
import { tryOpenRun } from '../engine/open.ts';
import type { Session } from '../engine/session.ts';
import { FEWEST_MEASURED } from './measure.ts';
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
  /** How many measured moves it rests on. */
  moves: number;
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

export function skillsIn(runs: readonly Coached[]): number[] {
  return runs.flatMap(({ coaching }) => coaching.flatMap(({ skill }) => skill ?? []));
}

/** Runs in a row that together measured enough moves. What is left over joins the last stretch. */
function stretchesOf(runs: readonly Coached[]): Coached[][] {
  const stretches: Coached[][] = [];
  let open: Coached[] = [];
  for (const run of runs) {
    if (skillsIn([run]).length > 0) open.push(run);
    if (skillsIn(open).length < FEWEST_MEASURED) continue;
    stretches.push(open);
    open = [];
  }
  stretches.at(-1)?.push(...open);
  return stretches;
}

/** At most ten points, oldest first. None rests on too few moves. */
export function skillOverTime(runs: readonly Coached[]): SkillPoint[] {
  const stretches = stretchesOf(runs);
  const count = Math.min(stretches.length, MOST_POINTS);
  const edge = (index: number): number => Math.ceil((index * stretches.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const stretch = stretches.slice(edge(index), edge(index + 1)).flat();
    const skills = skillsIn(stretch);
    const skill = skills.reduce((sum, each) => sum + each, 0) / skills.length;
    return { time: Math.max(...stretch.map(({ time }) => time)), runs: stretch.length, moves: skills.length, skill };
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
