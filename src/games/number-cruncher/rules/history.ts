import type { Step } from '../../../engine/session.ts';
import type { CruncherEvent, CruncherTypes, Missed, TrackSolved } from './types.ts';

export type CruncherStep = Step<CruncherTypes>;
type EventOf<Type> = Extract<CruncherEvent, { type: Type }>;

export function eventIn<Type extends CruncherEvent['type']>(
  step: CruncherStep | undefined,
  type: Type,
): EventOf<Type> | undefined {
  return step?.events.find((event): event is EventOf<Type> => event.type === type);
}

export function missIn(step: CruncherStep | undefined): Missed | undefined {
  return step?.events.find((event): event is Missed => event.type === 'too-low' || event.type === 'too-high');
}

export function solvedTracks(steps: readonly CruncherStep[], level: number): TrackSolved[] {
  return steps.flatMap((step) => (step.before.level === level && eventIn(step, 'track-solved')) || []);
}

/** The `max` of each level completed. */
export function levelsCompleted(steps: readonly CruncherStep[]): number[] {
  return steps.flatMap((step) => eventIn(step, 'level-complete')?.max ?? []);
}
