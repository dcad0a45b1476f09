import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilEntry } from '../../../../classroom/answers.ts';
import type { Group } from '../../../../classroom/requests.ts';
import { useWords } from '../context.ts';
import { Button, Submit } from '../parts/buttons.tsx';
import { Field, Form, Toggle } from '../parts/fields.tsx';
import { Problem } from '../parts/panels.tsx';
import { TaskFields } from '../TaskFields.tsx';
import { without } from '../task/groups.ts';
import { TaskLinks } from '../task/TaskLinks.tsx';
import { afresh, problemWith } from '../task/tasks.ts';

interface Props {
  group: Group;
  others: readonly Group[];
  pupils: readonly PupilEntry[];
  /** Why the last save failed. */
  problem: JSX.Element;
  onSave(groups: Group[]): void;
  onCancel(): void;
}

export function GroupForm({ group, pupils, problem, onSave, onCancel, ...props }: Props): JSX.Element {
  const all = useWords();
  const words = all.groups;
  const [draft, setDraft] = useState(group);
  const [moved, setMoved] = useState<string[]>([]);
  const [wasSent, setWasSent] = useState(false);
  const members = pupils.filter(({ id }) => draft.pupils.includes(id));
  const others = without(
    props.others,
    moved.filter((id) => draft.pupils.includes(id)),
  );
  const taken = members.flatMap(({ id, name }) =>
    others.filter((other) => other.pupils.includes(id)).map((other) => words.taken(name, other.name)),
  );
  const isRefused = taken.length > 0 || problemWith(draft, all) !== undefined;

  function save(): void {
    setWasSent(true);
    if (!isRefused && members.length > 0) onSave([...others, draft]);
  }
  const switchPupil = (id: string, isIn: boolean): void =>
    setDraft({ ...draft, pupils: isIn ? [...draft.pupils, id] : draft.pupils.filter((each) => each !== id) });

  return (
    <Form onSubmit={save}>
      <Field label={words.name} value={draft.name} first onInput={(name) => setDraft({ ...draft, name })} />
      <fieldset class="segments teach-chips">
        <legend>{words.pupils}</legend>
        {pupils.map(({ id, name }) => (
          <Toggle key={id} checked={draft.pupils.includes(id)} onChange={(isIn) => switchPupil(id, isIn)}>
            <bdi>{name}</bdi>
          </Toggle>
        ))}
      </fieldset>
      {taken.length > 0 && (
        <div class="teach-row">
          <Problem>{[...taken, words.onlyOne].join(' ')}</Problem>
          <Button onPress={() => setMoved(draft.pupils)}>{words.move}</Button>
        </div>
      )}
      {/* A pupil who joins a group does not take the others off their puzzles. Only a changed task has new ones. */}
      <TaskFields task={draft} onChange={(task) => setDraft({ ...draft, ...afresh(task, all) })} />
      <Problem>{wasSent && members.length === 0 && words.nobody}</Problem>
      {problem}
      <div class="teach-row teach-end teach-foot">
        <TaskLinks task={draft} />
        <span class="teach-grow" />
        <Button onPress={onCancel}>{all.cancel}</Button>
        <Submit refused={isRefused}>{words.save}</Submit>
      </div>
    </Form>
  );
}
