import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { useHint } from '../../../../web/ui/useHint.ts';
import { eventIn } from '../../rules/history.ts';
import { readTypedNumber } from '../../rules/typed-number.ts';
import type { CruncherTypes, TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/en/game.ts';
import {
  type HintStep,
  hintSpeech,
  type Problem,
  problemSpeech,
  type Speech,
  trackSpeech,
} from '../../words/speech.ts';
import { MAX_TYPED } from '../parts/Keypad.tsx';
import { soundOf, sounds } from '../parts/sounds.ts';

export interface Guessing {
  field: RefObject<HTMLInputElement | null>;
  text: string;
  /** Why the last thing typed was refused. It stays until a guess or a hint goes through. */
  problem: Problem | undefined;
  hint: HintStep | undefined;
  /** The track just solved. It stays on show until the player types, asks for a hint or presses Next. */
  revealed: TrackSolved | undefined;
  setText(text: string): void;
  type(digit: string): void;
  erase(): void;
  askHint(): void;
  guess(): void;
}

function say({ headline, line }: Speech): void {
  announce(headline, line);
}

/** What is typed in the guess field, and what comes of it. */
export function useGuessing(props: PlayProps<CruncherTypes, CruncherWords>, typedAhead: string): Guessing {
  const { words, view, steps, play } = props;
  const field = useRef<HTMLInputElement>(null);
  const [text, setTyped] = useState(typedAhead);
  const [leftAt, setLeftAt] = useState<number>();
  const [problem, setProblem] = useState<Problem>();

  const latest = steps.at(-1);
  const revealed =
    latest?.before.level === view.level && leftAt !== steps.length ? eventIn(latest, 'track-solved') : undefined;

  function setText(typed: string): void {
    setTyped(typed);
    setLeftAt(steps.length);
  }

  /** Edits as a key would: at the caret, and in place of what is selected. */
  function edit(insert: string): void {
    const input = field.current;
    if (!input || (insert && text.length >= MAX_TYPED)) return;
    const start = input.selectionStart ?? 0;
    const end = input.selectionEnd ?? 0;
    input.setRangeText(insert, insert || start < end ? start : Math.max(0, start - 1), end, 'end');
    setText(input.value);
    playSound(sounds.key);
  }

  const focusField = (): void => field.current?.focus({ preventScroll: true });

  function refuse(reason: Problem): void {
    setProblem(reason);
    field.current?.select();
    say(problemSpeech(words, view, reason));
    playSound(sounds.refused);
  }

  function guess(): void {
    focusField();
    const typed = readTypedNumber(text);
    if ('problem' in typed) {
      if (revealed) {
        setLeftAt(steps.length);
        say(trackSpeech(words, view));
      } else refuse(typed.problem);
      return;
    }
    const played = play({ type: 'guess', value: typed.value });
    if (!played.ok) {
      if (played.reason in words.refusals) refuse(played.reason as Problem);
      return;
    }
    setTyped('');
    setProblem(undefined);
    playSound(soundOf(played.step.events));
  }

  const hint = useHint<CruncherTypes, HintStep>(props, {
    stepsOf: () => ['count', 'middle'],
    onTell(step) {
      setProblem(undefined);
      say(hintSpeech(words, view, step));
      playSound(sounds.hint);
    },
    onRefuse: () => announce(shellWords().refusals['too-many-hints']),
  });

  function askHint(): void {
    focusField();
    hint.next({ type: 'hint' });
  }

  return {
    field,
    text,
    problem,
    hint: hint.step,
    revealed,
    setText,
    type: edit,
    erase: () => edit(''),
    askHint,
    guess,
  };
}
