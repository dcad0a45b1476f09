import type { JSX } from 'preact';
import type { Task } from '../../../../classroom/requests.ts';
import { trailIn, useWords } from '../context.ts';
import { problemWith, taskRoute } from './tasks.ts';

/** They open beside her page, so that what she has chosen stays. */
export function TaskLinks({ task }: { task: Task }): JSX.Element | null {
  const all = useWords();
  if (problemWith(task, all)) return null;
  return (
    <>
      <a class="button" href={taskRoute('show', task)} target="_blank" rel="noopener">
        {all.assign.tryIt}
      </a>
      {trailIn(all.games, task.game) && (
        <a class="button" href={taskRoute('paper', task)} target="_blank" rel="noopener">
          {all.assign.worksheet}
        </a>
      )}
    </>
  );
}
