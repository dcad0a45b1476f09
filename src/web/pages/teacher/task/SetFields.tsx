import type { JSX } from 'preact';
import { difficulties } from '../../../../engine/game.ts';
import { type SetOptions, USUAL_COUNT } from '../../../../play/puzzles/options.ts';
import type { Skill } from '../../../../play/puzzles/skill.ts';
import { canAt, type SkillWords } from '../../../../text/trail-words.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { mistakeWords, type TrailEntry, useWords } from '../context.ts';
import { Select, Toggle } from '../parts/fields.tsx';
import { areQuadrilaterals, quadrilateralsOf, shapesOf, skillsIn } from './tasks.ts';

const LENGTHS = [USUAL_COUNT, 12, 18, 24, 30];

interface Props {
  entry: TrailEntry;
  options: SetOptions;
  onChange(options: SetOptions): void;
}

const focusesOf = (skills: readonly Skill[]): string[] => [
  ...new Set(skills.flatMap(({ habits, mistakes }) => habits ?? mistakes)),
];

/** A set's skills, shapes, strength, length and focus. */
export function SetFields({ entry, options, onChange }: Props): JSX.Element {
  const { assign: words, games } = useWords();
  const { SkillIcon, game } = entry.trail;
  const { shapes = [], focus, count } = options;
  const chosen = skillsIn(entry, options.skills);
  const focuses = [...new Set([...focusesOf(chosen), ...(focus ? [focus] : [])])];

  /** What only a skill that has gone could use goes with it. */
  function change(changed: Partial<SetOptions>): void {
    const { shapes, focus, ...rest } = { ...options, ...changed };
    const skills = skillsIn(entry, rest.skills);
    const kept = shapes?.filter((shape) => shapesOf(skills).includes(shape)) ?? [];
    const hasFocus = focus && skills.some(({ mistakes }) => mistakes.includes(focus));
    onChange({ ...rest, ...(kept.length > 0 && { shapes: kept }), ...(hasFocus && { focus }) });
  }

  function switchSkill(skill: Skill, isOn: boolean): void {
    // A hunt is a set by itself.
    const others = chosen.filter((each) => each !== skill && !each.hunt && !skill.hunt);
    change({ skills: (isOn ? [...others, skill] : others).map(({ id }) => id) });
  }

  return (
    <>
      <fieldset class="segments teach-skill-choices">
        <legend class="sr-only">{words.skills}</legend>
        {game.trail.skills.map((skill) => (
          <Toggle key={skill.id} checked={chosen.includes(skill)} onChange={(isOn) => switchSkill(skill, isOn)}>
            <span class="teach-skill-icon" aria-hidden="true">
              <SkillIcon skill={skill.id} />
            </span>
            {entry.skills[skill.id]?.name}
          </Toggle>
        ))}
      </fieldset>
      {chosen.length > 0 && (
        <p class="note teach-can">
          {chosen.length > 1
            ? words.mixed(chosen.length)
            : canAt(entry.skills[options.skills[0] ?? ''] as SkillWords, options.difficulty)}
        </p>
      )}
      {shapesOf(chosen).length > 0 && (
        <fieldset class="segments teach-chips">
          <legend>{words.shapes}</legend>
          <Toggle checked={shapes.length === 0} onChange={() => change({ shapes: [] })}>
            <b>{words.anyShape}</b>
          </Toggle>
          <Toggle
            checked={areQuadrilaterals(chosen, shapes)}
            onChange={(isOn) => change({ shapes: isOn ? quadrilateralsOf(chosen) : [] })}
          >
            <b>{words.quadrilaterals}</b>
          </Toggle>
          {shapesOf(chosen).map((shape) => (
            <Toggle
              key={shape}
              checked={shapes.includes(shape)}
              onChange={(isOn) =>
                change({ shapes: isOn ? [...shapes, shape] : shapes.filter((each) => each !== shape) })
              }
            >
              {entry.shapeNames?.[shape] ?? shape}
            </Toggle>
          ))}
        </fieldset>
      )}
      <div class="teach-row teach-set-choices">
        <Segments
          label={words.strength}
          showLabel
          choices={difficulties.map((value) => ({ value, name: entry.difficulties[value].name }))}
          value={options.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
        {!chosen[0]?.hunt && (
          <Select
            label={words.length}
            choices={[...new Set([...LENGTHS, count])].map((value) => ({ value, name: words.lasting(value) }))}
            value={count}
            onChange={(count) => change({ count })}
          />
        )}
        {focuses.length > 0 && (
          <Select
            label={words.focus}
            choices={[
              { value: undefined, name: words.noFocus },
              ...focuses.map((value) => ({ value, name: mistakeWords(games, entry.id, value).name })),
            ]}
            value={focus}
            onChange={(focus) => change({ focus })}
          />
        )}
      </div>
    </>
  );
}
