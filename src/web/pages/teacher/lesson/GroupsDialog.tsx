import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilEntry } from '../../../../classroom/answers.ts';
import { MAX_GROUPS } from '../../../../classroom/limits.ts';
import { classTaskIn, type Group } from '../../../../classroom/requests.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { withGroups } from '../task/groups.ts';
import { TaskLine } from '../task/TaskLine.tsx';
import { afresh, firstTask } from '../task/tasks.ts';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';
import { GroupForm } from './GroupForm.tsx';

interface Props {
  room: Room;
  pupils: readonly PupilEntry[];
  onClose(): void;
}

export function GroupsDialog({ room, pupils, onClose }: Props): JSX.Element {
  const all = useWords();
  const { groups: words, report, done } = all;
  const { assignment } = room.view;
  const groups = assignment?.groups ?? [];
  /** The place of the group that is being edited. A new one is after the last. */
  const [edited, setEdited] = useState(groups.length === 0 ? 0 : undefined);
  const { run, problem } = useRequest();
  const save = (groups: Group[]): void =>
    run(() =>
      room.change('PATCH', '', { assignment: withGroups(assignment, groups) }).then(() => setEdited(undefined)),
    );
  const besides = (place: number): Group[] => groups.filter((_, index) => index !== place);

  if (edited !== undefined) {
    const task = afresh(classTaskIn(assignment) ?? firstTask(all), all);
    const group = groups[edited] ?? { ...task, name: words.numbered(edited + 1), pupils: [] };
    return (
      <Dialog wide title={groups[edited] ? words.editName(group.name) : words.add} onClose={onClose}>
        <GroupForm
          group={group}
          others={besides(edited)}
          pupils={pupils}
          problem={problem}
          onSave={save}
          onCancel={() => (groups.length > 0 ? setEdited(undefined) : onClose())}
        />
      </Dialog>
    );
  }
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <p class="note">{words.about}</p>
      <ul class="teach-list">
        {groups.map((group, place) => (
          <li key={place}>
            <div>
              <h3>
                <bdi>{group.name}</bdi>
              </h3>
              <p>{report.names(pupils.filter(({ id }) => group.pupils.includes(id)).map(({ name }) => name))}</p>
            </div>
            <TaskLine task={group} />
            <Button label={words.editName(group.name)} onPress={() => setEdited(place)}>
              {words.edit}
            </Button>
            <Button label={words.endName(group.name)} onPress={() => save(besides(place))}>
              {words.end}
            </Button>
          </li>
        ))}
      </ul>
      {problem}
      <div class="teach-row teach-end teach-foot">
        {groups.length < MAX_GROUPS && <Button onPress={() => setEdited(groups.length)}>{words.add}</Button>}
        <Button look="primary" onPress={onClose}>
          {done}
        </Button>
      </div>
    </Dialog>
  );
}
