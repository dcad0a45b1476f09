import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { shellWords } from '../../../web/platform/language.ts';
import { playSound } from '../../../web/platform/sound.ts';
import { afterPress } from '../../../web/ui/acknowledge.ts';
import { announce } from '../../../web/ui/announce.ts';
import type { PlayProps } from '../../../web/ui/screens.ts';
import { readTypedNumber } from '../rules/typed-number.ts';
import type { CruncherTypes, TrackSolved } from '../rules/types.ts';
import type { CruncherWords } from '../words/en/game.ts';
import { eventIn } from './history.ts';
import { MAX_TYPED } from './Keypad.tsx';
import { DOUBLE_PRESS_MS } from './OnwardButton.tsx';
import { soundOf, sounds } from './sounds.ts';
import { type HintStep, hintSpeech, type Problem, problemSpeech, type Speech, trackSpeech } from './speech.ts';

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
  askHint(): Promise<void>;
  guess(): void;
}

function say({ headline, line }: Speech): void {
  announce(headline, line);
}

/** What is typed in the guess field, and what comes of it. */
export function useGuessing(props: PlayProps<CruncherTypes, CruncherWords>, typedAhead: string): Guessing {
  const { words, view, steps, play, takeHint } = props;
  const field = useRef<HTMLInputElement>(null);
  const lastAccepted = useRef(performance.now());
  const lastKey = useRef({ digit: '', time: 0 });
  const [text, setTyped] = useState(typedAhead);
  const [leftAt, setLeftAt] = useState<number>();
  const [problem, setProblem] = useState<Problem>();
  const [hint, setHint] = useState<HintStep | undefined>(steps.at(-1)?.move.type === 'hint' ? 'count' : undefined);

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

  const focusField = (): void => afterPress(() => field.current?.focus({ preventScroll: true }));

  /** Children press twice: 5 and 5 is 55 where that could be a guess, and 5 where it could not. */
  function type(digit: string): void {
    const time = performance.now();
    const isRepeat = digit === lastKey.current.digit && time - lastKey.current.time < DOUBLE_PRESS_MS;
    lastKey.current = { digit, time };
    if (!isRepeat || !text.endsWith(digit) || Number(text + digit) <= view.max) edit(digit);
  }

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
      const isDoublePress = !text && performance.now() - lastAccepted.current < DOUBLE_PRESS_MS;
      if (isDoublePress) return;
      if (revealed) {
        lastAccepted.current = performance.now();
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
    lastAccepted.current = performance.now();
    setTyped('');
    setProblem(undefined);
    setHint(undefined);
    playSound(soundOf(played.events));
  }

  /** One hint is counted for each guess, however many steps of it are shown. */
  async function askHint(): Promise<void> {
    focusField();
    if (!hint) {
      const played = await takeHint({ type: 'hint' });
      if (played?.ok === false) announce(shellWords().refusals['too-many-hints']);
      if (!played?.ok) return;
    }
    const step = hint ? 'middle' : 'count';
    setHint(step);
    setProblem(undefined);
    say(hintSpeech(words, view, step));
    playSound(sounds.hint);
  }

  return { field, text, problem, hint, revealed, setText, type, erase: () => edit(''), askHint, guess };
}
