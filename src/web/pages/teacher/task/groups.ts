// Changes to a class's groups.
import { type Assignment, classTaskIn, type Group, type Task } from '../../../../classroom/requests.ts';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import { freshId } from '../../../../engine/id.ts';
import type { Habit } from '../../../../play/puzzles/knowledge.ts';
import { clashIn, type SetOptions, USUAL_COUNT } from '../../../../play/puzzles/options.ts';
import { type SetGame, skillIn } from '../../../../play/puzzles/set.ts';

/** With no task for the class, those who are in no group go on choosing. */
export function withGroups(assignment: Assignment | null, groups: Group[]): Assignment | null {
  if (!classTaskIn(assignment) && groups.length === 0) return null;
  return { ...(assignment ?? { game: null, exceptions: {} }), groups };
}

/** The groups without these pupils. One that is left empty ends. */
export function without(groups: readonly Group[], ids: readonly string[]): Group[] {
  return groups
    .map((group) => ({ ...group, pupils: group.pupils.filter((id) => !ids.includes(id)) }))
    .filter(({ pupils }) => pupils.length > 0);
}

/**
 * A set that tests a habit, as near as it can be to the work that showed it: at the strength that most of these
 * pupils have `met`, and with the class's shapes.
 */
export function focusedSet(
  { id, trail }: SetGame,
  { skill, mistake }: Habit,
  met: readonly Difficulty[],
  classTask: Task | null,
): Task {
  const own = skillIn(trail, skill);
  const times = (strength: Difficulty): number => met.filter((each) => each === strength).length;
  const shapes = (classTask?.options.shapes as string[] | undefined)?.filter((shape) => own.shapes?.includes(shape));
  const sets = [...difficulties]
    .sort((a, b) => times(b) - times(a))
    .map((difficulty): SetOptions => ({ skills: [skill], difficulty, count: USUAL_COUNT, focus: mistake }))
    .flatMap((set) => (shapes?.length ? [{ ...set, shapes }, set] : set));
  const options = sets.find((set) => !clashIn([own], set)) as SetOptions;
  return { game: id as Task['game'], options: { ...options }, seed: freshId() };
}
