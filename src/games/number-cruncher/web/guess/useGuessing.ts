import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { readTypedNumber } from '../../../../text/typed-number.ts';
import { shellWords } from '../../../../web/platform/language.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { useHint } from '../../../../web/ui/useHint.ts';
import type { Presented } from '../../../../web/ui/usePresenter.ts';
import type { CruncherEvent, CruncherTypes } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import {
  type HintStep,
  hintSpeech,
  type Problem,
  problemSpeech,
  type Speech,
  trackSpeech,
} from '../../words/speech.ts';
import { soundOf, sounds } from '../parts/sounds.ts';

export interface GuessProps extends PlayProps<CruncherTypes, CruncherWords> {
  show: Presented<CruncherTypes, CruncherEvent>;
  /** The digit that left the last level's screen. */
  typedAhead: string;
}

interface Guessing {
  field: RefObject<HTMLInputElement | null>;
  text: string;
  /** Why the last thing typed was refused. It stays until a guess or a hint goes through. */
  problem: Problem | undefined;
  hint: HintStep | undefined;
  onText(text: string): void;
  onHint(): void;
  onSubmit(): void;
}

const say = ({ headline, line }: Speech): void => announce(headline, line);

/** What is typed in the guess field, and what comes of it. Typing, a hint and Next all leave a solved track's draw. */
export function useGuessing(props: GuessProps): Guessing {
  const { words, view, show } = props;
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(props.typedAhead);
  const [problem, setProblem] = useState<Problem>();
  const hint = useHint<CruncherTypes, HintStep>(props, {
    stepsOf: ({ event }) => [{}, event],
    onTell(step) {
      show.goOn();
      setProblem(undefined);
      say(hintSpeech(words, view, step));
      playSound(sounds.hint);
    },
    onRefuse: (reason) => announce({ ...shellWords().refusals, ...words.refusals }[reason]),
  });

  function refuse(reason: Problem): void {
    setProblem(reason);
    field.current?.select();
    say(problemSpeech(words, view, reason));
    playSound(sounds.refused);
  }

  function guess(): void {
    const typed = readTypedNumber(text);
    const played =
      'value' in typed ? show.play({ type: 'guess', ...typed }) : { ok: false as const, reason: typed.problem };
    if (played.ok) {
      setText('');
      setProblem(undefined);
      playSound(soundOf(played.step.events));
    } else if (played.reason !== 'game-over') refuse(played.reason as Problem);
  }

  function onText(typed: string): void {
    setText(typed);
    show.goOn();
  }

  function next(): void {
    show.goOn();
    say(trackSpeech(words, view));
  }

  const onHint = (): void => hint.next({ type: 'hint' });
  return { field, text, problem, hint: hint.step, onText, onHint, onSubmit: show.isHeld ? next : guess };
}
