import { handInRoute } from '../../src/classroom/hand-in/link.ts';
import type { Task } from '../../src/classroom/requests.ts';
import { playedSet } from './teaching.ts';

/** The route that a child with this habit hands in. */
export function handedIn(initials: string, task: Task, habit?: string): string {
  return handInRoute({ initials, id: `run-${initials}`, chosenSeed: true, run: playedSet(task, habit).toJSON() });
}
