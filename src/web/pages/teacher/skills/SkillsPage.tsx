import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilEntry } from '../../../../classroom/answers.ts';
import { classTaskIn } from '../../../../classroom/requests.ts';
import type { PupilStory, SkillsView } from '../../../../classroom/skills.ts';
import { ask } from '../../../platform/http.ts';
import { announce } from '../../../ui/announce.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useWords } from '../context.ts';
import { NoPupils } from '../NoPupils.tsx';
import { asShown, byName, HideNames } from '../names.tsx';
import { Button } from '../parts/buttons.tsx';
import { classRoute } from '../routes.ts';
import { focusedSet, withGroups, without } from '../task/groups.ts';
import type { Room } from '../useClass.ts';
import { useAnswer, useRequest } from '../useRequest.tsx';
import type { SharedHabit } from './Habits.tsx';
import { ParentSheets, type Sheet } from './ParentSheets.tsx';
import { PupilPage } from './PupilPage.tsx';
import { SkillsGrid } from './SkillsGrid.tsx';
import { cellsOf } from './story.ts';

const REFRESH_MS = 3000;

const storyIn = ({ secret }: Room, id: string): Promise<PupilStory> => ask(secret, 'GET', `class/pupils/${id}/skills`);

/** Makes exactly the pupils who have a habit into a group, with a set that is focused on it. */
function GiveSet({ room, habit }: { room: Room; habit: SharedHabit }): JSX.Element {
  const { skills: words, report } = useWords();
  const { run, problem } = useRequest();
  const { assignment } = room.view;
  const groups = assignment?.groups ?? [];
  const ids = habit.pupils.map(({ id }) => id);
  const focused = groups.filter(
    ({ options }) => options.focus === habit.mistake && (options.skills as string[]).includes(habit.skill),
  );
  const isGiven = ids.every((id) => focused.some(({ pupils }) => pupils.includes(id)));
  const leaving = groups
    .filter((group) => !focused.includes(group))
    .flatMap((group) => {
      const names = habit.pupils.filter(({ id }) => group.pupils.includes(id)).map(({ name }) => name);
      return names.length > 0 ? words.leaving(report.names(names), group.name) : [];
    });

  async function give(): Promise<void> {
    const met = habit.pupils
      .flatMap((pupil) => cellsOf(pupil, habit.skill))
      .filter(({ standing }) => standing !== 'secure');
    const strengths = met.map(({ difficulty }) => difficulty);
    const task = focusedSet(habit.entry.trail.game, habit, strengths, classTaskIn(assignment));
    const group = { ...task, name: habit.name, pupils: ids };
    await room.change('PATCH', '', { assignment: withGroups(assignment, [...without(groups, ids), group]) });
    announce(words.given);
  }
  return (
    <>
      {problem}
      {isGiven && (
        <p class="teach-given">
          <Icon name="check" /> {words.given}
        </p>
      )}
      <Button look={isGiven ? undefined : 'primary'} onPress={() => run(give)}>
        {isGiven ? words.giveAgain : words.give(ids.length)}
      </Button>
      {leaving.length > 0 && <p class="note teach-leaving">{leaving.join(' ')}</p>}
    </>
  );
}

function ClassSkills({ room, pupils }: { room: Room; pupils: readonly PupilEntry[] }): JSX.Element {
  const { view, secret } = room;
  const { answer, problem } = useAnswer(
    () => ask<SkillsView>(secret, 'GET', 'class/skills'),
    [Math.floor(view.server.now / REFRESH_MS)],
  );
  return (
    <>
      {problem}
      {answer && (
        <SkillsGrid
          pupils={pupils.flatMap(({ id }) => answer.pupils.find((pupil) => pupil.id === id) ?? [])}
          nameOf={(id) => pupils.find((pupil) => pupil.id === id)?.name ?? ''}
          storyOf={(id) => storyIn(room, id)}
          pageOf={(id) => classRoute(view.id, 'skills', id)}
          besideHabit={(habit) => <GiveSet room={room} habit={habit} />}
        />
      )}
    </>
  );
}

function OnePupil({ room, id }: { room: Room; id: string }): JSX.Element {
  const place = room.pupils.find((pupil) => pupil.id === id)?.place;
  const { answer: story, problem } = useAnswer(() => storyIn(room, id), [place?.at, place?.moves]);
  return story ? <PupilPage story={story} /> : problem;
}

/** The class's skills, or one pupil's page if the address goes on to their id. */
export function SkillsPage({ room, rest: [id] }: { room: Room; rest: readonly string[] }): JSX.Element {
  const { skills: words, numbered } = useWords();
  const [sheets, setSheets] = useState<Sheet[]>();
  const { run, problem } = useRequest();
  const pupils = asShown(room.pupils, numbered);
  const pupil = pupils.find((each) => each.id === id);

  async function printSheets(): Promise<void> {
    const chosen = byName(room.pupils).filter((each) => !pupil || each.id === id);
    setSheets(await Promise.all(chosen.map(async (each) => ({ pupil: each, story: await storyIn(room, each.id) }))));
  }

  if (pupils.length === 0) return <NoPupils classId={room.view.id} />;
  if (sheets) return <ParentSheets sheets={sheets} view={room.view} onClose={() => setSheets(undefined)} />;
  return (
    <>
      <div class="teach-row">
        <h2 class="teach-grow">
          <bdi>{pupil?.name ?? words.title}</bdi>
        </h2>
        <div class="teach-row teach-screen">
          {pupil ? (
            <a class="button" href={classRoute(room.view.id, 'skills')}>
              {words.back}
            </a>
          ) : (
            <HideNames />
          )}
          <Button onPress={() => run(printSheets)}>{pupil ? words.parents.printOne : words.parents.printAll}</Button>
        </div>
      </div>
      {problem}
      {pupil ? <OnePupil room={room} id={pupil.id} /> : <ClassSkills room={room} pupils={pupils} />}
    </>
  );
}
