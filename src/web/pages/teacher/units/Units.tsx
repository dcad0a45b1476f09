import './units.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Task } from '../../../../classroom/requests.ts';
import { freshId } from '../../../../engine/id.ts';
import { testableBy } from '../../../../play/puzzles/skill.ts';
import type { LessonPlan } from '../../../../text/en/teacher/units.ts';
import { isLoopback, ownAddress } from '../../../platform/links.ts';
import { goTo } from '../../../platform/route.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { routeOf } from '../../pupil/task.ts';
import { mistakeWords, trailIn, useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { LinkField } from '../parts/fields.tsx';
import { Panel } from '../parts/panels.tsx';
import { classRoute } from '../routes.ts';
import { TaskLine } from '../task/TaskLine.tsx';
import { TaskLinks } from '../task/TaskLinks.tsx';
import { setOptionsOf, skillsIn, taskRoute } from '../task/tasks.ts';
import { useAssigning } from '../task/useAssigning.tsx';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';
import { lessonsIn, type UnitId, type UnitLesson, unitIds } from './units.ts';

function AssignNow({ room, task }: { room: Room; task: Task }): JSX.Element {
  const words = useWords().units;
  const { choices, assign } = useAssigning(room);
  const { run, problem } = useRequest();
  async function send(): Promise<void> {
    await assign({ ...task, exceptions: {} });
    goTo(classRoute(room.view.id));
  }
  return (
    <>
      <Button look="primary" onPress={() => run(send)}>
        {words.assign}
      </Button>
      <TaskLinks task={task} />
      {choices}
      {problem}
    </>
  );
}

function Plan({ room, lesson, plan }: { room?: Room; lesson: UnitLesson; plan: LessonPlan }): JSX.Element {
  const { units: words, link, games } = useWords();
  const [task] = useState(() => ({ ...lesson.task, seed: freshId() }));
  const entry = trailIn(games, task.game);
  const options = entry && setOptionsOf(task, entry);
  const mistakes = options ? skillsIn(entry, options.skills).flatMap((skill) => testableBy(skill, options)) : [];
  return (
    <div class="teach-columns teach-plan">
      <Panel emblem="bulb" title={words.idea}>
        <p>{plan.idea}</p>
        {mistakes.length > 0 && (
          <p class="note">{words.watchFor(mistakes.map((id) => mistakeWords(games, task.game, id).name))}</p>
        )}
      </Panel>
      <Panel emblem="apple" title={words.starter}>
        <p>{plan.starter}</p>
        <div class="teach-row teach-screen">
          <a class="button" href={taskRoute('show', lesson.starter)} target="_blank" rel="noopener">
            <Icon name="play" /> {words.show}
          </a>
        </div>
      </Panel>
      <Panel emblem="pencil" title={words.task}>
        <TaskLine task={task} />
        <div class="teach-row teach-screen">
          {room ? (
            <AssignNow room={room} task={task} />
          ) : (
            <>
              <TaskLinks task={task} />
              <LinkField label={link.label} link={ownAddress() + routeOf(task)} />
              {isLoopback(ownAddress()) && <p class="teach-tip">{link.loopback}</p>}
            </>
          )}
        </div>
      </Panel>
      <Panel emblem="magnifier" title={words.wall}>
        <p>{plan.wall}</p>
      </Panel>
    </div>
  );
}

/** The three units, or the lesson that the address goes on to name. With a class, one press assigns it. */
export function Units({ room, rest: [unitName, lessonName] }: { room?: Room; rest: readonly string[] }): JSX.Element {
  const { units: words, games } = useWords();
  const here = room ? classRoute(room.view.id, 'units') : '#/teach/units';
  const planOf = (unit: UnitId, name: string) =>
    (words.all[unit].lessons as Record<string, LessonPlan>)[name] as LessonPlan;
  const unit = unitIds.find((id) => id === unitName);
  const lessons = unit ? lessonsIn(unit) : [];
  const place = lessons.findIndex(({ name }) => name === lessonName);
  const [lesson, next] = [lessons[place], lessons[place + 1]];

  if (unit && lesson) {
    const plan = planOf(unit, lesson.name);
    return (
      <>
        <div class="teach-row teach-plan-head">
          <h2 class="teach-grow">
            {plan.title} <span class="note">{words.place(words.all[unit].name, place + 1, lessons.length)}</span>
          </h2>
          <a class="button teach-screen" href={here}>
            {words.allUnits}
          </a>
          {next && (
            <a class="button teach-screen" href={`${here}/${unit}/${next.name}`}>
              {words.next} <Icon name="right" />
            </a>
          )}
        </div>
        <Plan key={lesson.name} room={room} lesson={lesson} plan={plan} />
      </>
    );
  }
  return (
    <>
      <div class="teach-row teach-plan-head">
        <p class="teach-grow">{words.about}</p>
        {!room && (
          <a class="button" href="#/teach">
            {words.back}
          </a>
        )}
      </div>
      <div class="teach-columns teach-units">
        {unitIds.map((id) => (
          <section key={id} class="card teach-panel teach-stack teach-tight">
            <h2>{words.all[id].name}</h2>
            <p class="note">{words.all[id].about}</p>
            <ol>
              {lessonsIn(id).map(({ name, task }) => {
                const Picture = games[task.game]?.trail?.SkillIcon;
                return (
                  <li key={name}>
                    <a href={`${here}/${id}/${name}`}>
                      <span class="teach-skill-icon" aria-hidden="true">
                        {Picture && <Picture skill={String(task.options.skills)} />}
                      </span>
                      <span>{planOf(id, name).title}</span>
                    </a>
                  </li>
                );
              })}
            </ol>
          </section>
        ))}
      </div>
    </>
  );
}
