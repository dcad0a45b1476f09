// The keypad, and the reading of what is typed on it.
import './typed.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnyPuzzle } from '../../../../play/puzzles/skill.ts';
import { readTypedNumber } from '../../../../text/typed-number.ts';
import type { BoardProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { NumberWords } from '../../words/puzzles/trail.ts';
import { Keys } from '../parts/Keypad.tsx';

/** The longest number that a plate has room for. No right answer, and no known mistake, comes near it. */
const BIGGEST = 999_999;

/** The draft is the text in the field. A press on the board types into it. */
export type TypedProps<Puzzle extends AnyPuzzle> = BoardProps<Puzzle, number, NumberWords, string>;
export type TypedScreen<Puzzle extends AnyPuzzle> = SkillScreen<Puzzle, number, NumberWords, string>;

export function read(draft = '', _: unknown, words: NumberWords): { answer: number } | { problem: string } {
  const typed = readTypedNumber(String(draft));
  if ('problem' in typed) return { problem: words.typed[typed.problem] };
  return typed.value > BIGGEST ? { problem: words.typed['too-big'] } : { answer: typed.value };
}

/** The number that the draft is so far, if it is one. */
export function drafted({ draft, words }: TypedProps<AnyPuzzle>): number | undefined {
  const typed = read(draft, undefined, words);
  return 'answer' in typed ? typed.answer : undefined;
}

export function Controls({
  words,
  draft = '',
  setDraft,
  shown,
  locked,
  demonstrates,
}: TypedProps<AnyPuzzle>): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  // The next digit takes the place of a wrong answer.
  useLayoutEffect(() => {
    if (!shown || locked) return;
    // Chromium loses a selection that is made before the field has the focus, and would put the digit first.
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, [shown]);
  return (
    <fieldset
      class={demonstrates ? 'np-keys beckons' : 'np-keys'}
      aria-label={words.keypad.label}
      disabled={locked}
      data-repeatable
    >
      <Keys
        words={words.keypad}
        field={field}
        text={String(shown?.isSolution ? shown.answer : draft)}
        max={BIGGEST}
        refused={shown?.correct === false}
        onText={setDraft}
      />
    </fieldset>
  );
}
