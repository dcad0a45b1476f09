import { difficulties } from '../../engine/game.ts';
import type { RunRecord } from '../record.ts';
import { type SetOptions, USUAL_COUNT } from './options.ts';
import type { Trail } from './set.ts';

/** By skill and strength, as in `spot easy`: the best stars there, and the set that first earned them. */
export type BestStars = Record<string, { stars: number; by: string }>;

export const MOST_STARS: number = 3;

/**
 * The stop that a set was played at, and its stars: one for finishing, two for four alone and three for five. A
 * hunt's are for a third, two thirds and all. A set of several skills, or of another length, is at no stop.
 */
export function starsOf(
  { skills }: Trail,
  { run, status, levels }: Pick<RunRecord, 'run' | 'status' | 'levels'>,
): { stop: string; stars: number } | undefined {
  const options = run.options as Partial<SetOptions>;
  const skill = options.skills?.length === 1 ? skills.find(({ id }) => id === options.skills?.[0]) : undefined;
  if (!skill) return undefined;
  const stop = `${skill.id} ${run.options.difficulty}`;
  if (skill.hunt) return { stop, stars: Math.floor((MOST_STARS * levels) / skill.hunt.total(run.options.difficulty)) };
  if (options.count !== USUAL_COUNT) return undefined;
  return { stop, stars: status === 'won' ? Math.min(MOST_STARS, Math.max(1, levels - 2)) : 0 };
}

/** The stars with those of these sets, where they are better. */
export function withStars(stars: BestStars, trail: Trail, sets: readonly RunRecord[]): BestStars {
  const best = { ...stars };
  for (const set of [...sets].sort((a, b) => a.startedAt - b.startedAt)) {
    const earned = starsOf(trail, set);
    if (earned && earned.stars > (best[earned.stop]?.stars ?? 0))
      best[earned.stop] = { stars: earned.stars, by: set.id };
  }
  return best;
}

/** A stop's piece of the reward. They go skill by skill, so a skill that is added last changes none that was earned. */
export function pieceAt({ skills }: Trail, stop: string): number {
  return skills.flatMap(({ id }) => difficulties.map((difficulty) => `${id} ${difficulty}`)).indexOf(stop);
}
