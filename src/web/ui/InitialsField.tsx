import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { InitialsProblem } from '../../players/initials.ts';
import { shellWords } from '../platform/language.ts';

interface Props {
  value: string;
  problem?: InitialsProblem;
  /** Said while there is no problem. */
  note?: string;
  onInput(value: string): void;
}

export function InitialsField({ value, problem, note, onInput }: Props): JSX.Element {
  const words = shellWords().initials;
  const id = useId();
  return (
    <div class="initials-field">
      <input
        aria-label={words.label}
        placeholder="_ _ _"
        type="text"
        value={value}
        maxLength={40}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-about`}
        data-autofocus
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-about`} class="note" aria-live="polite" data-read>
        {problem ? words.problems[problem] : note}
      </p>
    </div>
  );
}
