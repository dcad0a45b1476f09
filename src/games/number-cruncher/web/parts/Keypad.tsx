import './keypad.css';
import type { JSX, RefObject } from 'preact';
import { shellWords } from '../../../../web/platform/language.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { CruncherWords } from '../../words/en/game.ts';

/** Far longer than any number in the game, so that a long paste is refused rather than cut to fit. */
export const MAX_TYPED: number = 24;

const eraseIcon = (
  <svg class="icon" viewBox="0 0 24 24" fill="none" stroke-width="2.2" aria-hidden="true">
    <path d="M8 5h12q2 0 2 2v10q0 2-2 2H8l-6-7zm3.5 4 6 6m0-6-6 6" />
  </svg>
);

interface Props {
  words: CruncherWords;
  field: RefObject<HTMLInputElement | null>;
  text: string;
  /** The biggest guess. Two quick presses of 5 are 55 where that could be one, and 5 where it could not. */
  max: number;
  refused: boolean;
  /** What the main button says. */
  action: string;
  onText(text: string): void;
  onKey(digit: string): void;
  onErase(): void;
  onHint(): void;
  onGuess(): void;
}

export function Keypad({
  words,
  field,
  text,
  max,
  refused,
  action,
  onText,
  onKey,
  onErase,
  onHint,
  onGuess,
}: Props): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onGuess();
  }

  return (
    <form class="nc-keypad" aria-label={words.keypad.label} data-repeatable onSubmit={submit}>
      <input
        ref={field}
        type="text"
        inputmode="none"
        autocomplete="off"
        maxLength={MAX_TYPED}
        placeholder={words.keypad.field}
        aria-label={words.keypad.field}
        aria-describedby="nc-speech nc-turn"
        aria-invalid={refused}
        data-autofocus
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      {/* A keyboard has these keys already, so Tab passes over them. */}
      {[...'1234567890'].map((digit) => (
        <button
          key={digit}
          type="button"
          class="button nc-digit"
          tabIndex={-1}
          data-once={Number(text + digit) > max || undefined}
          onClick={() => onKey(digit)}
        >
          {digit}
        </button>
      ))}
      <button type="button" class="button nc-erase" tabIndex={-1} aria-label={words.keypad.erase} onClick={onErase}>
        {eraseIcon}
      </button>
      <button type="button" class="button nc-hint" data-once onClick={onHint}>
        <Icon name="hint" /> <span>{shellWords().hint}</span>
      </button>
      <button type="submit" class="button primary" data-once>
        {action}
      </button>
    </form>
  );
}
