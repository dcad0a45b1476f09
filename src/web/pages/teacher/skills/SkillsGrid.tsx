import './skills.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilSkills, PupilStory } from '../../../../classroom/skills.ts';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import { type TrailEntry, trailsIn, useWords } from '../context.ts';
import { Select } from '../parts/fields.tsx';
import { Table, Waiting } from '../parts/panels.tsx';
import { CellDialog } from './CellDialog.tsx';
import { Habits, type NamedSkills, type SharedHabit } from './Habits.tsx';
import { type Level, Mark, Strength } from './Mark.tsx';
import { cellsOf, mainCell } from './story.ts';

/** With more columns than this, a cell has its marks and no words. */
const ROOMY_COLUMNS = 4;
const LEVELS: readonly Level[] = ['secure', 'not-yet', 'starting', 'not-met'];

interface Column {
  entry: TrailEntry;
  skill: string;
}

interface CellProps extends Column {
  pupil: NamedSkills;
  strength: Difficulty | undefined;
  onOpen(): void;
}

function Cell({ entry, skill, pupil, strength, onOpen }: CellProps): JSX.Element {
  const words = useWords().skills;
  const cell = mainCell(cellsOf(pupil, skill).filter(({ difficulty }) => difficulty === (strength ?? difficulty)));
  if (!cell) {
    return (
      <span class="teach-cell">
        <Mark standing="not-met" />
        <span class="teach-cell-words">{words.standings['not-met']}</span>
      </span>
    );
  }
  const { standing, difficulty, count, of } = cell;
  const [verdict, level] = [words.standings[standing], entry.difficulties[difficulty].name];
  const habits = pupil.habits.filter((habit) => habit.skill === skill);
  const label = [
    `${pupil.name}, ${entry.skills[skill]?.name}`,
    words.cell(verdict, level, count, of),
    ...habits.map(({ mistake }) => words.habit(entry.mistakes[mistake]?.name ?? mistake)),
  ].join('. ');
  return (
    <button type="button" class="teach-cell" data-standing={standing} aria-label={label} title={label} onClick={onOpen}>
      <Mark standing={standing} />
      <span class="teach-cell-words">{verdict}</span>
      <Strength difficulty={difficulty} />
      <span class="teach-cell-words note">{`${level} · ${words.of(count, of)}`}</span>
      {habits.length > 0 && <i class="teach-habit-flag" />}
    </button>
  );
}

interface Props {
  /** In the order shown. */
  pupils: readonly PupilSkills[];
  nameOf(id: string): string;
  storyOf(id: string): Promise<PupilStory>;
  /** The address of a pupil's own page, where they have one. */
  pageOf?(id: string): string;
  besideHabit?(habit: SharedHabit): ComponentChildren;
}

/** The class's habits, over its pupils by the skills that any of them has met. */
export function SkillsGrid({ nameOf, storyOf, pageOf, besideHabit, ...props }: Props): JSX.Element {
  const { skills: words, pupils: pupilWords, assign, games } = useWords();
  const [strength, setStrength] = useState<Difficulty>();
  const [opened, setOpened] = useState<Column & { id: string }>();
  const pupils = props.pupils.map((pupil) => ({ ...pupil, name: nameOf(pupil.id) }));
  const met = new Set(pupils.flatMap(({ standings }) => standings.map(({ skill }) => skill)));
  const columns = trailsIn(games).flatMap((entry) =>
    entry.trail.game.trail.skills.flatMap(({ id: skill }) => (met.has(skill) ? { entry, skill } : [])),
  );
  const strengths = columns[0]?.entry.difficulties;
  if (!strengths) {
    return (
      <Waiting>
        <p>{words.empty}</p>
      </Waiting>
    );
  }
  const pupil = pupils.find(({ id }) => id === opened?.id);
  return (
    <>
      <Habits pupils={pupils} besideHabit={besideHabit} />
      <div class="teach-row">
        <ul class="teach-row teach-key teach-grow note" aria-label={words.key}>
          {LEVELS.map((standing) => (
            <li key={standing}>
              <Mark standing={standing} /> {words.standings[standing]}
            </li>
          ))}
          {difficulties.map((difficulty) => (
            <li key={difficulty}>
              <Strength difficulty={difficulty} /> {strengths[difficulty].name}
            </li>
          ))}
          <li>
            <i class="teach-habit-flag" aria-hidden="true" /> {words.aHabit}
          </li>
        </ul>
        <Select
          label={assign.strength}
          choices={[
            { value: undefined, name: words.hardest },
            ...difficulties.map((value) => ({ value, name: strengths[value].name })),
          ]}
          value={strength}
          onChange={setStrength}
        />
      </div>
      <div class="teach-skills" data-roomy={columns.length <= ROOMY_COLUMNS}>
        <Table label={words.table}>
          <thead>
            <tr>
              <th scope="col">{pupilWords.name}</th>
              {columns.map(({ entry, skill }) => (
                <th key={skill} scope="col" title={entry.skills[skill]?.can}>
                  <span class="teach-skill-icon" aria-hidden="true">
                    <entry.trail.SkillIcon skill={skill} />
                  </span>
                  {entry.skills[skill]?.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <bdi>{pageOf ? <a href={pageOf(pupil.id)}>{pupil.name}</a> : pupil.name}</bdi>
                </th>
                {columns.map((column) => (
                  <td key={column.skill}>
                    <Cell
                      {...column}
                      pupil={pupil}
                      strength={strength}
                      onOpen={() => setOpened({ ...column, id: pupil.id })}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <p class="note">{words.about}</p>
      {opened && pupil && (
        <CellDialog
          entry={opened.entry}
          skill={opened.skill}
          pupil={pupil}
          name={pupil.name}
          page={pageOf?.(pupil.id)}
          storyOf={storyOf}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
