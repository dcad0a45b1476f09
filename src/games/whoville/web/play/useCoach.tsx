import { useState } from 'preact/hooks';
import type { GameTypes } from '../../../../engine/game.ts';
import { shellWords } from '../../../../web/platform/language.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { useHint } from '../../../../web/ui/useHint.ts';
import type { Hint } from '../../rules/choices.ts';
import type { NewsLine } from './News.tsx';
import { JINGLE, NOT_YET } from './sounds.ts';

interface Setup<Move> {
  wordsFor(hint: Hint<Move>): [think: string, answer: string];
  /** Lines the best move up, for the player to make. */
  onAnswer(move: Move): void;
}

export interface Coach<Move> {
  /** A hint or an explanation, to show in place of the news. */
  line: NewsLine | undefined;
  nudged: boolean;
  /** The best move, once it has been told. */
  answer: Move | undefined;
  nextHint(): void;
  /** Says why a press did nothing, or takes that back. */
  explain(why?: string): void;
}

/** The hint in its two steps, and the reasons why a press did nothing. Only the first step is counted. */
export function useCoach<T extends GameTypes, Move>(
  props: PlayProps<T, unknown>,
  { wordsFor, onAnswer }: Setup<Move>,
): Coach<Move> {
  const [why, setWhy] = useState<string>();

  function explain(reason?: string): void {
    setWhy(reason);
    if (!reason) return;
    announce(reason);
    playSound(NOT_YET);
  }

  const { step, hasMore, next } = useHint<T, { text: string; move: Move }>(props, {
    stepsOf({ event }) {
      const hint = event as unknown as Hint<Move>;
      return wordsFor(hint).map((text) => ({ text, move: hint.move }));
    },
    onTell({ text, move }, hasMore) {
      if (!hasMore) onAnswer(move);
      setWhy(undefined);
      announce(text);
      playSound(JINGLE);
    },
    onRefuse: () => explain(shellWords().refusals['too-many-hints']),
  });

  return {
    line: why ? { text: why, loud: true } : step && { text: step.text, mark: <Icon name="hint" /> },
    nudged: hasMore,
    answer: hasMore ? undefined : step?.move,
    nextHint: () => next({ type: 'hint' }),
    explain,
  };
}
