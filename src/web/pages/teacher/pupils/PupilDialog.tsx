import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PupilCell } from '../../../../classroom/answers.ts';
import { printCode } from '../../../../classroom/codes.ts';
import { isNamesake } from '../../../../classroom/namesakes.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useWords } from '../context.ts';
import { Confirm } from '../parts/buttons.tsx';
import { Field, Form } from '../parts/fields.tsx';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';

interface Props {
  room: Room;
  pupil: PupilCell;
  onClose(): void;
}

export function PupilDialog({ room, pupil, onClose }: Props): JSX.Element {
  const { pupils: words, save } = useWords();
  const [name, setName] = useState(pupil.name);
  const [schoolId, setSchoolId] = useState(pupil.schoolId);
  const { run, problem } = useRequest();
  const path = `/pupils/${pupil.id}`;
  const isTaken = room.view.pupils.some((other) => other.id !== pupil.id && isNamesake(other, { name }));
  return (
    <Dialog title={words.editName(pupil.name)} onClose={onClose}>
      <Form onSubmit={() => run(() => room.change('PATCH', path, { name, schoolId }).then(onClose))}>
        <Field first label={words.name} value={name} onInput={setName} />
        {isTaken && (
          <p class="teach-tip" role="alert">
            {words.nameTaken}
          </p>
        )}
        <Field optional label={words.schoolId} value={schoolId} onInput={setSchoolId} />
        {problem}
        <div class="teach-row teach-end">
          <button type="submit" class="button primary">
            {save}
          </button>
        </div>
      </Form>
      <div class="teach-row teach-ruled">
        <p class="teach-grow" role="status">
          {words.card(printCode(pupil.card))}
        </p>
        <Confirm
          action={words.newCard}
          about={words.newCardAbout(pupil.name)}
          work={() => room.change('POST', `${path}/card`)}
        />
        <Confirm
          danger
          action={words.delete}
          about={words.deleteAbout(pupil.name)}
          work={() => room.change('DELETE', path)}
        />
      </div>
    </Dialog>
  );
}
