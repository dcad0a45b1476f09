import { useState } from 'preact/hooks';
import type { Hint } from '../../games/whoville/choices.ts';
import { Icon } from '../controls/Icon.tsx';
import { announce } from '../shell/announce.ts';
import { shellWords } from '../shell/language.ts';
import { playSound } from '../shell/sound.ts';
import type { ReportLine } from './Report.tsx';
import { JINGLE, NOT_YET } from './sounds.ts';

interface Setup<Move> {
  takeHint(move: { type: 'hint' }): Promise<{ ok: true; events: { type: string }[] } | { ok: false } | undefined>;
  wordsFor(hint: Hint<Move>): [think: string, answer: string];
  /** Lines the best move up, for the player to make. */
  onAnswer(move: Move): void;
}

export interface Coach<Move> {
  /** A hint or an explanation, to show in place of the news. */
  line: ReportLine | undefined;
  nudged: boolean;
  /** The best move, once it has been told. */
  answer: Move | undefined;
  nextHint(): Promise<void>;
  /** Says why a press did nothing, or takes that back. */
  explain(why?: string): void;
  reset(): void;
}

/** The hint in its two steps, and the reasons why a press did nothing. Only the first step is counted. */
export function useCoach<Move>({ takeHint, wordsFor, onAnswer }: Setup<Move>): Coach<Move> {
  const [given, setGiven] = useState<{ hint: Hint<Move>; step: 0 | 1 }>();
  const [why, setWhy] = useState<string>();

  function explain(reason?: string): void {
    setWhy(reason);
    if (!reason) return;
    announce(reason);
    playSound(NOT_YET);
  }

  async function ask(): Promise<Hint<Move> | undefined> {
    const played = await takeHint({ type: 'hint' });
    if (played?.ok === false) explain(shellWords().refusals['too-many-hints']);
    return played?.ok ? played.events.find((event): event is Hint<Move> => event.type === 'hint') : undefined;
  }

  async function nextHint(): Promise<void> {
    const hint = given?.hint ?? (await ask());
    if (!hint) return;
    const step = given ? 1 : 0;
    if (given) onAnswer(hint.move);
    setGiven({ hint, step });
    setWhy(undefined);
    announce(wordsFor(hint)[step]);
    playSound(JINGLE);
  }

  const hintLine = given && { text: wordsFor(given.hint)[given.step], mark: <Icon name="hint" /> };
  return {
    line: why ? { text: why, loud: true } : hintLine,
    nudged: given?.step === 0,
    answer: given?.step ? given.hint.move : undefined,
    nextHint,
    explain,
    reset() {
      setGiven(undefined);
      setWhy(undefined);
    },
  };
}
