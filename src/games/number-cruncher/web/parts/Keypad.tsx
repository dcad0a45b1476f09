import './keypad.css';
import type { JSX, RefObject } from 'preact';
import { shellWords } from '../../../../web/platform/language.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { sounds } from './sounds.ts';
import { useStrayDigits } from './useStrayDigits.ts';

/** Far longer than any number in the game, so that a long paste is refused rather than cut to fit. */
const MAX_TYPED = 24;

const eraseIcon = (
  <svg class="icon" viewBox="0 0 24 24" fill="none" stroke-width="2.2" aria-hidden="true">
    <path d="M8 5h12q2 0 2 2v10q0 2-2 2H8l-6-7zm3.5 4 6 6m0-6-6 6" />
  </svg>
);

/** A dialog that closes in Chromium gives the field its focus back without its caret, and the next key goes nowhere. */
function restoreCaret({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  input.setSelectionRange(input.selectionStart, input.selectionEnd);
}

interface KeysProps {
  words: Record<'label' | 'field' | 'erase', string>;
  field: RefObject<HTMLInputElement | null>;
  text: string;
  /** The biggest answer. Two quick presses of 5 are 55 where that could be one, and 5 where it could not. */
  max: number;
  refused: boolean;
  /** The ids of what describes the field. */
  describedBy?: string;
  onText(text: string): void;
}

interface Props extends KeysProps {
  /** What the main button says. */
  action: string;
  onHint(): void;
  onSubmit(): void;
}

/** A field and its keys. Every digit that is typed on the page lands in it, and every key gives it the focus. */
export function Keys({ words, field, text, max, refused, describedBy, onText }: KeysProps): JSX.Element {
  /** Edits as a key would: at the caret, and in place of what is selected. With no digit, it erases. */
  function edit(digit = ''): void {
    const input = field.current;
    if (!input?.matches(':enabled') || (digit && text.length >= MAX_TYPED)) return;
    input.focus({ preventScroll: true });
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(digit, digit || start < end ? start : Math.max(0, start - 1), end, 'end');
    onText(input.value);
    playSound(sounds.key);
  }
  useStrayDigits(edit);

  return (
    <>
      <input
        ref={field}
        type="text"
        inputmode="none"
        autocomplete="off"
        maxLength={MAX_TYPED}
        placeholder="?"
        aria-label={words.field}
        aria-describedby={describedBy}
        aria-invalid={refused}
        data-autofocus
        value={text}
        onFocus={restoreCaret}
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
          onClick={() => edit(digit)}
        >
          {digit}
        </button>
      ))}
      <button type="button" class="button nc-erase" tabIndex={-1} aria-label={words.erase} onClick={() => edit()}>
        {eraseIcon}
      </button>
    </>
  );
}

/** The keys, with the game's Hint and its main button. */
export function Keypad({ action, onHint, onSubmit, ...keys }: Props): JSX.Element {
  const focus = (): void => keys.field.current?.focus({ preventScroll: true });

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears its own buttons’ clicks
    <form class="nc-keypad" aria-label={keys.words.label} data-repeatable onClick={focus} onSubmit={submit}>
      <Keys {...keys} />
      <button type="button" class="button nc-hint" data-once onClick={onHint}>
        <Icon name="hint" /> <span>{shellWords().hint}</span>
      </button>
      <button type="submit" class="button primary" data-once>
        {action}
      </button>
    </form>
  );
}
