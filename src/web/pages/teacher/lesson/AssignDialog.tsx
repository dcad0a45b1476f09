import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilEntry } from '../../../../classroom/answers.ts';
import { type Assignment, classTaskIn } from '../../../../classroom/requests.ts';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { trailIn, useWords } from '../context.ts';
import { Button, Submit } from '../parts/buttons.tsx';
import { Form, Select } from '../parts/fields.tsx';
import { TaskFields } from '../TaskFields.tsx';
import { TaskLinks } from '../task/TaskLinks.tsx';
import { afresh, firstTask, problemWith } from '../task/tasks.ts';
import { useAssigning } from '../task/useAssigning.tsx';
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
  const current = classTaskIn(room.view.assignment);
  const [task, setTask] = useState(() => (current ? afresh(current, all) : firstTask(all)));
  const [exceptions, setExceptions] = useState(room.view.assignment?.exceptions ?? {});
  const { choices, assign } = useAssigning(room);
  const { run, problem } = useRequest();
  const send = (assignment: Assignment | null): void => run(() => assign(assignment).then(onClose));
  // At a set, a group does what another difficulty does at a game.
  const isGame = !trailIn(games, task.game);
  const canBeMet = !problemWith(task, all);

  function except(pupil: string, difficulty: Difficulty | undefined): void {
    const { [pupil]: _, ...others } = exceptions;
    setExceptions(difficulty ? { ...others, [pupil]: difficulty } : others);
  }

  const strengths = [
    { value: undefined, name: words.likeClass },
    ...difficulties.map((value) => ({ value, name: games[task.game].difficulties[value].name })),
  ];
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      <Form onSubmit={() => canBeMet && send({ ...task, exceptions: isGame ? exceptions : {} })}>
        <TaskFields task={task} onChange={setTask} />
        {isGame && pupils.length > 0 && (
          <details>
            <summary>{words.exceptions(pupils.filter(({ id }) => exceptions[id]).length)}</summary>
            <div class="teach-exceptions">
              {pupils.map(({ id, name }) => (
                <Select
                  key={id}
                  label={name}
                  choices={strengths}
                  value={exceptions[id]}
                  onChange={(difficulty) => except(id, difficulty)}
                />
              ))}
            </div>
          </details>
        )}
        {choices}
        {problem}
        <div class="teach-row teach-end teach-foot">
          <TaskLinks task={task} />
          <span class="teach-grow" />
          {current && <Button onPress={() => send(null)}>{words.clear}</Button>}
          <Submit refused={!canBeMet}>{words.send}</Submit>
        </div>
      </Form>
    </Dialog>
  );
}
