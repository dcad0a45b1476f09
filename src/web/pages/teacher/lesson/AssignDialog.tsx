import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilEntry } from '../../../../classroom/answers.ts';
import type { Assignment } from '../../../../classroom/requests.ts';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { Form, Select } from '../parts/fields.tsx';
import { TaskFields } from '../TaskFields.tsx';
import { firstTask } from '../task/tasks.ts';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';

interface Props {
  room: Room;
  pupils: readonly PupilEntry[];
  onClose(): void;
}

export function AssignDialog({ room, pupils, onClose }: Props): JSX.Element {
  const all = useWords();
  const { assign: words, games } = all;
  const [draft, setDraft] = useState<Assignment>(room.view.assignment ?? { ...firstTask(all), exceptions: {} });
  const { run, problem } = useRequest();
  const send = (assignment: Assignment | null): void =>
    run(() => room.change('PATCH', '', { assignment }).then(onClose));

  function except(pupil: string, difficulty: Difficulty | undefined): void {
    const { [pupil]: _, ...others } = draft.exceptions;
    setDraft({ ...draft, exceptions: difficulty ? { ...others, [pupil]: difficulty } : others });
  }

  const choices = [
    { value: undefined, name: words.likeClass },
    ...difficulties.map((value) => ({ value, name: games[draft.game].difficulties[value].name })),
  ];
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <Form onSubmit={() => send(draft)}>
        <TaskFields task={draft} onChange={(task) => setDraft({ ...draft, ...task })} />
        {pupils.length > 0 && (
          <details>
            <summary>{words.exceptions(pupils.filter(({ id }) => draft.exceptions[id]).length)}</summary>
            <div class="teach-exceptions">
              {pupils.map(({ id, name }) => (
                <Select
                  key={id}
                  label={name}
                  choices={choices}
                  value={draft.exceptions[id]}
                  onChange={(difficulty) => except(id, difficulty)}
                />
              ))}
            </div>
          </details>
        )}
        {problem}
        <div class="teach-row teach-end">
          {room.view.assignment && <Button onPress={() => send(null)}>{words.clear}</Button>}
          <button type="submit" class="button primary">
            {words.send}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
