import { useState } from 'preact/hooks';
import type { GameTypes, HintEvent } from '../../../../engine/game.ts';
import { shellWords } from '../../../../web/platform/language.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { useHint } from '../../../../web/ui/useHint.ts';
import type { NewsLine } from './News.tsx';
import { JINGLE, NOT_YET } from './sounds.ts';

export interface Coach<T extends GameTypes> {
  /** A hint or an explanation, to show in place of the news. */
  line: NewsLine | undefined;
  nudged: boolean;
  /** The hint, once its answer has been told. */
  answer: HintEvent<T> | undefined;
  nextHint(): void;
  /** Says why a press did nothing, or takes that back. */
  explain(why?: string): void;
}

/** The hint in its two steps, and the reasons why a press did nothing. Only the first step is counted. */
export function useCoach<T extends GameTypes>(
  props: PlayProps<T, { hint(hint: HintEvent<T>, view: T['view']): [think: string, answer: string] }>,
  onAnswer: () => void,
): Coach<T> {
  const [why, setWhy] = useState<string>();

  function explain(reason?: string): void {
    setWhy(reason);
    if (!reason) return;
    announce(reason);
    playSound(NOT_YET);
  }

  const { step, hasMore, next } = useHint<T, string>(props, {
    stepsOf: ({ event }) => props.words.hint(event, props.view),
    onTell(text, hasMore) {
      if (!hasMore) onAnswer();
      setWhy(undefined);
      announce(text);
      playSound(JINGLE);
    },
    onRefuse: () => explain(shellWords().refusals['too-many-hints']),
  });

  return {
    line: why ? { text: why, loud: true } : step ? { text: step, mark: <Icon name="hint" /> } : undefined,
    nudged: hasMore,
    answer: step && !hasMore ? props.hint?.event : undefined,
    nextHint: () => next({ type: 'hint' }),
    explain,
  };
}
