// What her pages say of a task, and where it can be tried.
import type { Task } from '../../../../classroom/requests.ts';
import { freshId } from '../../../../engine/id.ts';
import type { GameId } from '../../../../games/rules.ts';
import { clashIn, type SetOptions, USUAL_COUNT } from '../../../../play/puzzles/options.ts';
import type { Skill } from '../../../../play/puzzles/skill.ts';
import { routeOf } from '../../pupil/task.ts';
import { type AllWords, mistakeWords, type TrailEntry, trailIn, trailsIn } from '../context.ts';

/** A set's options, with those that a task may leave out. */
export function setOptionsOf({ options }: Task, { trail }: TrailEntry): SetOptions {
  const skills = trail.game.trail.skills.filter(({ hunt }) => !hunt).map(({ id }) => id);
  return { skills, count: USUAL_COUNT, ...options };
}

export function skillsIn({ trail }: TrailEntry, ids: readonly string[]): Skill[] {
  return trail.game.trail.skills.filter(({ id }) => ids.includes(id));
}

/** A trail's first skill, with the same puzzles for everyone, or a whole game. */
export function firstTask({ games }: AllWords, game = trailsIn(games)[0]?.id as GameId): Task {
  const skill = games[game].trail?.game.trail.skills[0]?.id;
  if (!skill) return { game, options: { difficulty: 'easy' }, seed: null };
  return { game, options: { skills: [skill], difficulty: 'easy', count: USUAL_COUNT }, seed: freshId() };
}

/** A set that is given again has new puzzles, which the pupils still share. */
export function afresh<Each extends Task>(task: Each, { games }: AllWords): Each {
  return task.seed !== null && trailIn(games, task.game) ? { ...task, seed: freshId() } : task;
}

/** Why a task cannot be met, if it cannot. */
export function problemWith(task: Task, { games, assign: { problems } }: AllWords): string | undefined {
  const entry = trailIn(games, task.game);
  if (!entry) return undefined;
  const options = setOptionsOf(task, entry);
  if (options.skills.length === 0) return problems.noSkill;
  const clash = clashIn(skillsIn(entry, options.skills), options);
  if (!clash) return undefined;
  if (clash.option === 'focus') {
    const { name } = mistakeWords(games, task.game, options.focus ?? '');
    return problems.focus(name, entry.difficulties[options.difficulty].name, Boolean(options.shapes));
  }
  if (!clash.skill) return problems.other;
  const shapes = (clash.skill.shapes ?? []).map((shape) => entry.shapeNames?.[shape] ?? shape);
  return problems[clash.option](entry.skills[clash.skill.id]?.name ?? '', shapes);
}

const FOUR_SIDED = ['quadrilateral', 'square', 'rectangle', 'rhombus', 'parallelogram', 'trapezoid', 'kite'];

export const shapesOf = (skills: readonly Skill[]): string[] => [
  ...new Set(skills.flatMap(({ shapes = [] }) => shapes)),
];

export const quadrilateralsOf = (skills: readonly Skill[]): string[] =>
  FOUR_SIDED.filter((shape) => shapesOf(skills).includes(shape));

export function areQuadrilaterals(skills: readonly Skill[], shapes: readonly string[] = []): boolean {
  const all = quadrilateralsOf(skills);
  return shapes.length === all.length && all.every((shape) => shapes.includes(shape));
}

/** A short title, such as "Spot · Medium", and the rest of what was chosen. */
export function describe(task: Task, { games, assign: words, lesson }: AllWords): { title: string; about: string } {
  const { name, difficulties } = games[task.game];
  const strength = difficulties[task.options.difficulty].name;
  const entry = trailIn(games, task.game);
  if (!entry) return { title: lesson.assigned(name, strength), about: '' };
  const { skills: ids, shapes, count, focus } = setOptionsOf(task, entry);
  const skills = skillsIn(entry, ids);
  const names = words.list(skills.map(({ id }) => entry.skills[id]?.name ?? id));
  const isLong = skills.length > 2;
  const about = [
    isLong && names,
    shapes &&
      (areQuadrilaterals(skills, shapes)
        ? words.quadrilaterals
        : words.list(shapes.map((shape) => entry.shapeNames?.[shape] ?? shape))),
    !skills[0]?.hunt && words.puzzles(count),
    focus && words.focusOn(mistakeWords(games, task.game, focus).name),
  ];
  return { title: lesson.assigned(isLong ? name : names, strength), about: about.filter(Boolean).join(' · ') };
}

/** `show` plays it with nothing saved, and `paper` is its worksheet. */
export function taskRoute(page: 'show' | 'paper', task: Task): string {
  return `#/teach/${page}/${routeOf(task).slice(2)}`;
}
