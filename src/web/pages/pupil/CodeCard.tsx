import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { animals } from '../../../players/player.ts';
import type { JoinProblem, PupilWords } from '../../../text/en/pupil.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';

interface Props {
  words: PupilWords;
  first: string;
  busy: boolean;
  problem?: JoinProblem;
  onEnter(typed: string): void;
}

export function CodeCard({ words, first, busy, problem, onEnter }: Props): JSX.Element {
  const [typed, setTyped] = useState(first);

  function submit(event: Event): void {
    event.preventDefault();
    if (!busy) onEnter(typed);
  }

  return (
    <form class="card pupil-card" onSubmit={submit}>
      <div class="pupil-friends">
        {animals.slice(0, 5).map((animal) => (
          <AnimalFace key={animal} animal={animal} />
        ))}
      </div>
      <h2 data-read>
        <label for="code">{words.code.label}</label>
      </h2>
      <input
        id="code"
        class="pupil-code"
        type="text"
        value={typed}
        maxLength={300}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby="code-about"
        data-autofocus
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <p id="code-about" class={problem ? 'pupil-problem' : 'note'} aria-live="polite" data-read>
        {problem ? words.problems[problem] : busy ? words.code.looking : words.code.about}
      </p>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {words.join}
      </button>
    </form>
  );
}
