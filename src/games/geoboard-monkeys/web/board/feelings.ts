import type { Mood } from '../art/MonkeyHead.tsx';
import type { Pose } from '../art/monkey-poses.tsx';

/** How the whole troop feels. */
export type Feeling = 'calm' | 'afraid' | 'glad';

const LOOKS: Record<Feeling, readonly (readonly [Pose, Mood])[]> = {
  calm: [
    ['sit', 'calm'],
    ['wave', 'eager'],
    ['snack', 'calm'],
    ['sit', 'calm'],
    ['snack', 'joy'],
    ['sit', 'eager'],
    ['wave', 'calm'],
  ],
  afraid: [
    ['cower', 'scared'],
    ['peek', 'scared'],
  ],
  glad: [
    ['cheer', 'joy'],
    ['cheer', 'eager'],
  ],
};

/** Each monkey shows the troop's feeling in its own way. */
export function lookOf(feeling: Feeling, seat: number): { pose: Pose; mood: Mood; seat: number } {
  const [pose, mood] = LOOKS[feeling][seat % LOOKS[feeling].length] as readonly [Pose, Mood];
  return { pose, mood, seat };
}
