import * as v from 'valibot';
import { type Difficulty, difficulties } from '../../engine/game.ts';
import { type Setting, type Skill, testableBy } from './skill.ts';

export const USUAL_COUNT: number = 6;
const MOST_PUZZLES = 30;

export interface SetOptions<SkillId extends string = string, Mistake extends string = string> {
  skills: SkillId[];
  difficulty: Difficulty;
  count: number;
  /** A mistake that most of the puzzles test. */
  focus?: Mistake;
  /** Narrows the skills that ask for a shape by name. */
  shapes?: string[];
}

export function settingOf(skill: Skill, { difficulty, shapes }: Pick<SetOptions, 'difficulty' | 'shapes'>): Setting {
  return { difficulty, shapes: skill.shapes && shapes?.filter((shape) => skill.shapes?.includes(shape)) };
}

function oneOf(kind: string, names: readonly string[]): v.GenericSchema<unknown, string> {
  return v.picklist(names, (issue) => `${issue.received} is not a ${kind} here. They are ${names.join(', ')}`);
}

function listOf(kind: string, names: readonly string[]): v.GenericSchema<unknown, string[]> {
  return v.pipe(
    v.custom<unknown[]>(
      (list) => Array.isArray(list) && list.length > 0 && list.length <= 100,
      `must be a list of one ${kind} or more`,
    ),
    v.array(oneOf(kind, names)),
    v.transform((list) => [...new Set(list)]),
  );
}

export interface Clash {
  /** The option that cannot be met, and the skill that stands in its way. */
  option: 'skills' | 'shapes' | 'focus';
  skill?: Skill;
  why: string;
}

/** Names the options that cannot be met together, if there are any. */
export function clashIn(skills: readonly Skill[], options: SetOptions): Clash | undefined {
  const { focus, shapes, difficulty } = options;
  const hunt = skills.find((skill) => skill.hunt);
  if (hunt && skills.length > 1) return { option: 'skills', skill: hunt, why: `: ${hunt.id} is a set by itself` };
  const names = `"skills" ${options.skills.join(', ')}`;
  if (shapes && !skills.some((skill) => skill.shapes))
    return { option: 'shapes', why: ` narrows none of the ${names}` };
  const empty = skills.find((skill) => settingOf(skill, options).shapes?.length === 0);
  if (empty) {
    const why = `: ${empty.id} has none of ${shapes?.join(', ')}. It has ${empty.shapes?.join(', ')}`;
    return { option: 'shapes', skill: empty, why };
  }
  if (!focus || skills.some((skill) => testableBy(skill, settingOf(skill, options)).includes(focus))) return undefined;
  const why = skills.some((skill) => skill.mistakes.includes(focus))
    ? `: ${focus} is not tested at the "difficulty" ${difficulty}${shapes ? ` with the "shapes" ${shapes.join(', ')}` : ''}`
    : `: ${focus} is no mistake of the ${names}`;
  return { option: 'focus', why };
}

export function optionsSchemaFor(all: readonly Skill[]): v.GenericSchema<unknown, SetOptions> {
  const every = (part: (skill: Skill) => readonly string[] | undefined): string[] => [
    ...new Set(all.flatMap((skill) => part(skill) ?? [])),
  ];
  const shapes = every((skill) => skill.shapes);
  const count = `must be a whole number from 1 to ${MOST_PUZZLES}`;
  return v.pipe(
    v.strictObject({
      skills: v.optional(
        listOf(
          'skill',
          every(({ id }) => [id]),
        ),
      ),
      difficulty: v.optional(v.picklist(difficulties), 'easy'),
      count: v.optional(
        v.pipe(v.number(count), v.integer(count), v.minValue(1, count), v.maxValue(MOST_PUZZLES, count)),
        USUAL_COUNT,
      ),
      focus: v.optional(
        oneOf(
          'mistake',
          every((skill) => skill.mistakes),
        ),
      ),
      shapes: v.optional(shapes.length > 0 ? listOf('shape', shapes) : v.never()),
    }),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      const { difficulty, count, focus, shapes } = value;
      const usual = all.filter((skill) => !skill.hunt && settingOf(skill, value).shapes?.length !== 0);
      const skills = value.skills ?? usual.map(({ id }) => id);
      const options = { skills, difficulty, count, ...(focus && { focus }), ...(shapes && { shapes }) };
      const clash = clashIn(
        all.filter(({ id }) => skills.includes(id)),
        options,
      );
      if (clash) addIssue({ message: `"${clash.option}"${clash.why}` });
      return options;
    }),
  );
}
