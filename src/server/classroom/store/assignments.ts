import type { Assignment, Task } from '../../../classroom/requests.ts';
import { check } from '../../../engine/check.ts';
import { gameOf } from '../../../games/rules.ts';
import type { ClassRow, PupilRow } from '../database/database.ts';
import { Refusal, refusingAs } from '../refusal.ts';

export function assignmentOf({ assignment }: Pick<ClassRow, 'assignment'>): Assignment | null {
  return assignment ? JSON.parse(assignment) : null;
}

/** A pupil's task is their group's, or else the class's. Nothing in it tells of a group or of another pupil. */
export function taskFor(pupil: string, assignment: Assignment): Task | null {
  const group = assignment.groups?.find(({ pupils }) => pupils.includes(pupil));
  const task = group ?? assignment;
  if (task.game === null) return null;
  const { game, seed, options } = task;
  return {
    game,
    seed,
    options: { ...options, difficulty: (!group && assignment.exceptions[pupil]) || options.difficulty },
  };
}

function met<Each extends Task>(task: Each, whose = ''): Each {
  const options = refusingAs('bad-request', () =>
    check(gameOf(task.game).options, task.options, `Bad option for ${task.game}${whose}`),
  );
  return { ...task, options };
}

/** Fills in each task's options. It refuses one that cannot be met, and a pupil who is in two groups or in no list. */
export function checked(given: Assignment, pupils: readonly Pick<PupilRow, 'id' | 'name'>[]): Assignment {
  const assignment = given.game === null ? { game: null, exceptions: {} } : met(given);
  if (assignment.game !== null) {
    for (const difficulty of new Set(Object.values(given.exceptions)))
      met({ ...assignment, options: { ...assignment.options, difficulty } }, ', with a pupil’s own difficulty');
  }
  const groupOf = new Map<string, string>();
  const groups = given.groups?.map((group) => {
    const ids = [...new Set(group.pupils)];
    for (const id of ids) {
      const name = pupils.find((pupil) => pupil.id === id)?.name;
      if (!name) throw new Refusal('bad-request', `The group "${group.name}" has a pupil who is not in this class.`);
      if (groupOf.has(id))
        throw new Refusal('bad-request', `${name} is in two groups: "${groupOf.get(id)}" and "${group.name}".`);
      groupOf.set(id, group.name);
    }
    return met({ ...group, pupils: ids }, `, in the group "${group.name}"`);
  });
  return { ...assignment, groups };
}

/** The stored assignment with nothing left of this pupil. */
export function without(pupil: string, stored: string): string {
  const {
    groups,
    exceptions: { [pupil]: _, ...exceptions },
    ...task
  }: Assignment = JSON.parse(stored);
  const others = groups?.map((group) => ({ ...group, pupils: group.pupils.filter((id) => id !== pupil) }));
  return JSON.stringify({ ...task, exceptions, groups: others });
}
