import { toldApart } from '../../../../classroom/namesakes.ts';
import { Namesakes } from './Namesakes.tsx';
import './pupils.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilCell } from '../../../../classroom/answers.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { announce } from '../../../ui/announce.ts';
import { useWords } from '../context.ts';
import { byName } from '../names.tsx';
import { Button } from '../parts/buttons.tsx';
import { Panel, Table } from '../parts/panels.tsx';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';
import { AddPupils } from './AddPupils.tsx';
import { PupilDialog } from './PupilDialog.tsx';

export function Pupils({ room }: { room: Room }): JSX.Element {
  const { pupils: words, list, lesson } = useWords();
  const { pupils } = room.view;
  const [adding, setAdding] = useState(pupils.length === 0);
  const [editing, setEditing] = useState<string>();
  const { run, problem } = useRequest();
  if (adding) return <AddPupils room={room} onCancel={pupils.length > 0 ? () => setAdding(false) : undefined} />;

  async function switchRemoved({ id, name, removed }: PupilCell): Promise<void> {
    await room.change('PATCH', `/pupils/${id}`, { removed: !removed });
    announce(removed ? words.readmitted(name) : words.wasRemoved(name));
  }
  const hasIds = pupils.some(({ schoolId }) => schoolId);
  const edited = pupils.find(({ id }) => id === editing);
  return (
    <div class="teach-columns">
      <Panel emblem="backpack" title={words.count(room.pupils.length)}>
        <div class="teach-row">
          <p class="teach-grow note">{words.about}</p>
          <Button look="primary" onPress={() => setAdding(true)}>
            {list.title}
          </Button>
        </div>
        <Namesakes view={room.view} />
        {problem}
        <Table label={words.table}>
          <thead>
            <tr>
              <th>{words.name}</th>
              {hasIds && <th>{words.schoolId}</th>}
              <th>{words.status}</th>
              <th>
                <span class="sr-only">{words.actions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {byName(toldApart(pupils)).map((pupil) => (
              <tr key={pupil.id} class={pupil.removed ? 'teach-removed' : undefined}>
                <th scope="row">
                  <span class="teach-who">
                    <AnimalFace animal={pupil.animal} />
                    <bdi>{pupil.name}</bdi>
                  </span>
                </th>
                {hasIds && <td>{pupil.schoolId}</td>}
                <td>
                  {pupil.removed ? words.removed : pupil.joined ? words.joined : lesson.states.away}
                  {pupil.nearlyFull && <p class="teach-problem">{words.nearlyFull}</p>}
                </td>
                <td class="teach-pupil-actions">
                  <Button label={words.editName(pupil.name)} onPress={() => setEditing(pupil.id)}>
                    {words.edit}
                  </Button>
                  <Button
                    label={pupil.removed ? words.readmitName(pupil.name) : words.removeName(pupil.name)}
                    onPress={() => run(() => switchRemoved(pupil))}
                  >
                    {pupil.removed ? words.readmit : words.remove}
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
        {edited && <PupilDialog room={room} pupil={edited} onClose={() => setEditing(undefined)} />}
      </Panel>
    </div>
  );
}
