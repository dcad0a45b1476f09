import './lesson.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PupilCell } from '../../../../classroom/answers.ts';
import { classTaskIn } from '../../../../classroom/requests.ts';
import { announce } from '../../../ui/announce.ts';
import { useWords } from '../context.ts';
import { NoPupils } from '../NoPupils.tsx';
import { asShown, HideNames } from '../names.tsx';
import { Button, Confirm } from '../parts/buttons.tsx';
import { Reach } from '../Reach.tsx';
import { TaskLine } from '../task/TaskLine.tsx';
import type { Room } from '../useClass.ts';
import { AssignDialog } from './AssignDialog.tsx';
import { AttemptDialog } from './AttemptDialog.tsx';
import { CodeDialog } from './CodeDialog.tsx';
import { GroupsDialog } from './GroupsDialog.tsx';
import { Tile } from './Tile.tsx';

function useStuckNews(stuck: readonly PupilCell[]): void {
  const words = useWords().lesson;
  const known = useRef(stuck);
  useEffect(() => {
    const fresh = stuck.filter(({ id }) => !known.current.some((pupil) => pupil.id === id));
    if (fresh.length > 0) announce(...fresh.map(({ name }) => words.isStuck(name)));
    known.current = stuck;
  });
}

/** The live grid, under what she needs while the class plays. */
export function Lesson({ room }: { room: Room }): JSX.Element {
  const { lesson: words, groups, numbered } = useWords();
  const { view } = room;
  const task = classTaskIn(view.assignment);
  const [dialog, setDialog] = useState<'assign' | 'groups' | 'code' | { pupil: string }>();
  const close = (): void => setDialog(undefined);
  const pupils = asShown(room.pupils, numbered);
  const stuck = pupils.filter((pupil) => pupil.stuck);
  const opened = typeof dialog === 'object' ? pupils.find(({ id }) => id === dialog.pupil) : undefined;
  useStuckNews(stuck);

  return (
    <>
      <div class="teach-row teach-task">
        {task ? <TaskLine task={task} as="h2" /> : <h2>{words.free}</h2>}
        <Button look={task || pupils.length === 0 ? undefined : 'primary'} onPress={() => setDialog('assign')}>
          {task ? words.change : words.assign}
        </Button>
        {pupils.length > 0 && (
          <Button onPress={() => setDialog('groups')}>{groups.open(view.assignment?.groups?.length ?? 0)}</Button>
        )}
        <span class="teach-grow" />
        <HideNames />
        <Button onPress={() => setDialog('code')}>{view.open ? words.codeOpen : words.codeLocked}</Button>
        <Confirm action={words.fresh} about={words.freshAbout} work={() => room.change('POST', '/lesson')} />
      </div>
      {pupils.length === 0 ? (
        <NoPupils classId={view.id} />
      ) : (
        <ul class="teach-grid" aria-label={words.grid}>
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              <Tile pupil={pupil} view={view} onOpen={() => setDialog({ pupil: pupil.id })} />
            </li>
          ))}
        </ul>
      )}
      <div class="teach-row note">
        <p class="teach-grow">
          {pupils.length > 0 && words.counts(pupils.filter(({ place }) => place).length, pupils.length, stuck.length)}
        </p>
        <Reach server={view.server} />
      </div>
      {dialog === 'assign' && <AssignDialog room={room} pupils={pupils} onClose={close} />}
      {dialog === 'groups' && <GroupsDialog room={room} pupils={pupils} onClose={close} />}
      {dialog === 'code' && <CodeDialog room={room} onClose={close} />}
      {opened && <AttemptDialog room={room} pupil={opened} onClose={close} />}
    </>
  );
}
