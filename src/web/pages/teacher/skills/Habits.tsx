import type { ComponentChildren, JSX } from 'preact';
import type { PupilSkills } from '../../../../classroom/skills.ts';
import type { Habit } from '../../../../play/puzzles/knowledge.ts';
import { type TrailEntry, trailsIn, useWords } from '../context.ts';

export type NamedSkills = PupilSkills & { name: string };

/** A habit, and the pupils who have it. */
export interface SharedHabit extends Habit {
  entry: TrailEntry;
  name: string;
  pupils: (NamedSkills & { count: number; of: number })[];
}

/** The commonest first. */
function habitsAmong(all: readonly NamedSkills[], entries: readonly TrailEntry[]): SharedHabit[] {
  const having = ({ skill, mistake }: Habit): SharedHabit['pupils'] =>
    all.flatMap((pupil) => {
      const index = pupil.habits.findIndex((habit) => habit.skill === skill && habit.mistake === mistake);
      const evidence = pupil.evidence.habits[index];
      return evidence ? { ...pupil, ...evidence } : [];
    });
  return entries
    .flatMap((entry) =>
      entry.trail.game.trail.skills.flatMap(({ id: skill, mistakes }) =>
        mistakes.map((mistake) => {
          const name = entry.mistakes[mistake]?.name ?? mistake;
          return { entry, skill, mistake, name, pupils: having({ skill, mistake }) };
        }),
      ),
    )
    .filter(({ pupils }) => pupils.length > 0)
    .sort((a, b) => b.pupils.length - a.pupils.length);
}

const SHOWN_AT_ONCE = 3;

interface Props {
  pupils: readonly NamedSkills[];
  besideHabit?(habit: SharedHabit): ComponentChildren;
}

export function Habits({ pupils, besideHabit }: Props): JSX.Element {
  const { skills: words, games, report } = useWords();
  const habits = habitsAmong(pupils, trailsIn(games));
  const listOf = (some: SharedHabit[]): JSX.Element => (
    <ul class="teach-habits">
      {some.map((habit) => (
        <li key={`${habit.skill} ${habit.mistake}`}>
          <div>
            <h3>
              <i class="teach-habit-flag" aria-hidden="true" /> {habit.name}{' '}
              <span class="note">{habit.entry.skills[habit.skill]?.name}</span>
            </h3>
            <p>{report.names(habit.pupils.map(({ name, count, of }) => words.who(name, count, of)))}</p>
          </div>
          {besideHabit?.(habit)}
        </li>
      ))}
    </ul>
  );
  if (habits.length === 0) return <p class="note">{words.noHabits}</p>;
  return (
    <section class="teach-stack teach-tight" aria-label={words.habits}>
      {listOf(habits.slice(0, SHOWN_AT_ONCE))}
      {habits.length > SHOWN_AT_ONCE && (
        <details>
          <summary>{words.moreHabits(habits.length - SHOWN_AT_ONCE)}</summary>
          {listOf(habits.slice(SHOWN_AT_ONCE))}
        </details>
      )}
    </section>
  );
}
