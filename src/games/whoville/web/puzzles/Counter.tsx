import './counter.css';
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shown } from '../../../../text/trail-words.ts';
import { readTypedNumber } from '../../../../text/typed-number.ts';
import type { SackSentences } from '../../words/en/puzzles/sack.ts';

const MOST_DIGITS = 9;

/** The number in a field, or why it holds none. */
export function readCount(text: string | undefined, say: SackSentences): { answer: number } | { problem: string } {
  const read = readTypedNumber(String(text ?? ''));
  return 'value' in read ? { answer: read.value } : { problem: say.typed[read.problem] };
}

export function countIn(text: string | undefined): number | undefined {
  const read = readTypedNumber(String(text ?? ''));
  return 'value' in read ? read.value : undefined;
}

interface Props {
  say: SackSentences;
  label: string;
  text: string;
  /** The steppers stop here. */
  most: number;
  hinted: number | undefined;
  shown: Shown | undefined;
  isFirst?: boolean;
  field?: Ref<HTMLInputElement>;
  onText(text: string): void;
  onUse?(): void;
  children?: ComponentChildren;
}

/** A number to type, or to step up and down. */
export function Counter({
  say,
  label,
  text,
  most,
  hinted,
  shown,
  isFirst = true,
  field,
  onText,
  onUse,
  children,
}: Props): JSX.Element {
  const counter = useRef<HTMLDivElement>(null);
  // The next digit takes the place of a wrong answer.
  useLayoutEffect(() => {
    if (shown) counter.current?.querySelector<HTMLInputElement>('input:focus')?.select();
  }, [shown]);

  const step = (by: number): void => onText(String(Math.max(0, Math.min(most, (countIn(text) ?? 0) + by))));

  function stepByKey(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }

  return (
    <div ref={counter} class="odds-counter" onFocusIn={onUse} onPointerDown={onUse}>
      <b aria-hidden="true">{label}</b>
      <button
        type="button"
        class="button"
        aria-label={say.oneLess(label)}
        tabIndex={-1}
        data-repeatable
        onClick={() => step(-1)}
      >
        −
      </button>
      <input
        ref={field}
        type="text"
        aria-label={label}
        value={text}
        placeholder={hinted?.toString()}
        maxLength={MOST_DIGITS}
        autoComplete="off"
        // A phone's keypad would cover the puzzle, so it waits for a press on the field that has the focus.
        inputMode="none"
        onPointerDown={({ currentTarget: input }) => {
          input.inputMode = input === document.activeElement ? 'numeric' : 'none';
        }}
        data-autofocus={isFirst || undefined}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onKeyDown={stepByKey}
      />
      <button
        type="button"
        class="button"
        aria-label={say.oneMore(label)}
        tabIndex={-1}
        data-repeatable
        onClick={() => step(1)}
      >
        +
      </button>
      {children}
    </div>
  );
}
