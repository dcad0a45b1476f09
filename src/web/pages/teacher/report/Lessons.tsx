import type { JSX } from 'preact';
import type { LessonEntry } from '../../../../classroom/answers.ts';
import { classTaskIn } from '../../../../classroom/requests.ts';
import { ask } from '../../../platform/http.ts';
import { useWords } from '../context.ts';
import { classRoute } from '../routes.ts';
import { TaskLine } from '../task/TaskLine.tsx';
import { describe } from '../task/tasks.ts';
import type { Room } from '../useClass.ts';
import { useAnswer } from '../useRequest.tsx';

/** The class's lessons, the latest first. */
export function useLessons({ secret, pupils }: Room): { lessons: LessonEntry[]; problem: JSX.Element } {
  const played = pupils.filter(({ place }) => place).length;
  const { answer = [], problem } = useAnswer(() => ask<LessonEntry[]>(secret, 'GET', 'class/lessons'), [played]);
  return { lessons: [...answer].reverse(), problem };
}

export function Lessons({ room }: { room: Room }): JSX.Element {
  const all = useWords();
  const { lessons: words, tabs } = all;
  const { lessons, problem } = useLessons(room);
  return (
    <>
      {problem}
      <ol class="teach-list teach-narrow" aria-label={tabs.lessons}>
        {lessons.map(({ number, startedAt, task: assignment, played }, index) => {
          const task = classTaskIn(assignment);
          const name = words.name(number);
          return (
            <li key={number}>
              <div>
                <h2>
                  {name} {index === 0 && <span class="note">{words.underWay}</span>}
                </h2>
                <p>{words.when(startedAt)}</p>
                <p class="note">{words.played(played, Math.max(played, room.pupils.length))}</p>
              </div>
              <div class="teach-stack teach-tight">
                {task ? <TaskLine task={task} /> : <b>{all.lesson.free}</b>}
                {assignment?.groups?.map((group, place) => (
                  <p key={place} class="note">
                    {words.group(group.name, group.pupils.length, describe(group, all).title)}
                  </p>
                ))}
              </div>
              <a
                class="button"
                href={classRoute(room.view.id, 'wall', String(number))}
                aria-label={`${tabs.wall}: ${name}`}
              >
                {tabs.wall}
              </a>
              <a
                class="button"
                href={`${classRoute(room.view.id, 'report')}?lesson=${number}`}
                aria-label={`${tabs.report}: ${name}`}
              >
                {tabs.report}
              </a>
            </li>
          );
        })}
      </ol>
    </>
  );
}
