import type { JSX } from 'preact';
import type { Task } from '../../../../classroom/requests.ts';
import { GamePoster } from '../../home/GamePoster.tsx';
import { trailIn, useWords } from '../context.ts';
import { describe, setOptionsOf } from './tasks.ts';

/** A task's picture, its title and what else was chosen. */
export function TaskLine({ task, as: Title = 'b' }: { task: Task; as?: 'b' | 'h2' }): JSX.Element {
  const all = useWords();
  const entry = trailIn(all.games, task.game);
  const { title, about } = describe(task, all);
  return (
    <div class="teach-task-line">
      {entry ? (
        <span class="teach-skill-icon" aria-hidden="true">
          <entry.trail.SkillIcon skill={setOptionsOf(task, entry).skills[0] ?? ''} />
        </span>
      ) : (
        <GamePoster game={task.game} />
      )}
      <div>
        <Title>{title}</Title>
        {about && <p class="note">{about}</p>}
      </div>
    </div>
  );
}
