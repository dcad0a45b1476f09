import type { JSX } from 'preact';
import type { PupilStory } from '../../../../classroom/skills.ts';
import { trailsIn, useWords } from '../context.ts';
import { Waiting } from '../parts/panels.tsx';
import { Answers } from './Answers.tsx';
import { Standings } from './CellDialog.tsx';
import { ChangeLine } from './ChangeLine.tsx';
import { changesIn, type Spell } from './story.ts';

function Side({ title, spell }: { title: string; spell: Spell | undefined }): JSX.Element {
  const words = useWords().skills;
  const at = spell?.puzzles.at(-1)?.at;
  return (
    <div class="teach-stack teach-tight">
      <h4>{at ? words.dated(title, at) : title}</h4>
      {spell ? <Answers puzzles={spell.puzzles} /> : <p class="note">{words.noLater}</p>}
    </div>
  );
}

/** One pupil's first and latest answers, side by side, skill by skill. */
export function PupilPage({ story }: { story: PupilStory }): JSX.Element {
  const { skills: words, games } = useWords();
  const changes = changesIn(story, trailsIn(games));
  return (
    <>
      {changes.length === 0 && (
        <Waiting>
          <p>{words.noAnswers}</p>
        </Waiting>
      )}
      {changes.map(({ entry, skill, change }) => (
        <section key={skill} class="card teach-panel teach-stack teach-story">
          <div class="teach-task-line">
            <span class="teach-skill-icon" aria-hidden="true">
              <entry.trail.SkillIcon skill={skill} />
            </span>
            <div>
              <h3>{entry.skills[skill]?.name}</h3>
              <ChangeLine entry={entry} change={change} />
            </div>
          </div>
          <Standings entry={entry} skill={skill} pupil={story} />
          <div class="teach-sides">
            <Side title={words.first} spell={change.first} />
            <Side title={words.latest} spell={change.latest} />
          </div>
        </section>
      ))}
    </>
  );
}
