import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Joining } from '../../../classroom/requests.ts';
import { type InitialsProblem, readInitials } from '../../../players/initials.ts';
import { freeAnimal } from '../../../players/player.ts';
import type { JoinProblem, PupilWords } from '../../../text/en/pupil.ts';
import { players } from '../../platform/storage/players.ts';
import { AnimalPicker } from '../../ui/AnimalPicker.tsx';
import { InitialsField } from '../../ui/InitialsField.tsx';

interface Props {
  words: PupilWords;
  className: string;
  busy: boolean;
  problem?: JoinProblem;
  onJoin(joining: Joining): void;
}

export function NewPupilCard({ words, className, busy, problem, onJoin }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [animal, setAnimal] = useState(() => freeAnimal(players.peek()));
  const [typo, setTypo] = useState<InitialsProblem>();

  function submit(event: Event): void {
    event.preventDefault();
    const read = readInitials(typed);
    if ('problem' in read) setTypo(read.problem);
    else if (!busy) onJoin({ initials: read.initials, animal });
  }

  return (
    <form class="card pupil-card" aria-labelledby="new-pupil-title" onSubmit={submit}>
      <h2 id="new-pupil-title" data-read>
        {words.joinClass(className)}
      </h2>
      <InitialsField
        value={typed}
        problem={typo}
        onInput={(value) => {
          setTyped(value);
          setTypo(undefined);
        }}
      />
      <AnimalPicker value={animal} onChange={setAnimal} />
      {problem && (
        <p class="pupil-problem" role="alert" data-read>
          {words.problems[problem]}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={busy} data-once>
        {words.join}
      </button>
    </form>
  );
}
