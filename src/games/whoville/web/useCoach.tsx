import { useState } from 'preact/hooks';
import { shellWords } from '../../../web/platform/language.ts';
import { playSound } from '../../../web/platform/sound.ts';
import { announce } from '../../../web/ui/announce.ts';
import { Icon } from '../../../web/ui/Icon.tsx';
import { bestOf, type Hint, type Odds } from '../rules/choices.ts';
import type { ReportLine } from './Report.tsx';
import { JINGLE, NOT_YET } from './sounds.ts';

interface Setup<Move> {
  steps: readonly { move: { type: string } }[];
  takeHint(move: { type: 'hint' }): Promise<{ ok: boolean } | undefined>;
  /** The legal moves, best first. A hint that was replayed after a reload does not hold its answer. */
  rank(): Odds<Move>[];
  wordsFor(hint: Hint<Move>): [think: string, answer: string];
  /** Lines the best move up, for the player to make. */
  onAnswer(move: Move): void;
}

interface Given<Move> {
  hint: Hint<Move>;
  step: 0 | 1;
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
export function useCoach<Move>({ steps, takeHint, rank, wordsFor, onAnswer }: Setup<Move>): Coach<Move> {
  const hintAt = (step: 0 | 1): Given<Move> => ({ hint: { type: 'hint', ...bestOf(rank()) }, step });
  const [given, setGiven] = useState(() => (steps.at(-1)?.move.type === 'hint' ? hintAt(0) : undefined));
  const [why, setWhy] = useState<string>();

  function explain(reason?: string): void {
    setWhy(reason);
    if (!reason) return;
    announce(reason);
    playSound(NOT_YET);
  }

  async function nextHint(): Promise<void> {
    if (!given) {
      const played = await takeHint({ type: 'hint' });
      if (played?.ok === false) explain(shellWords().refusals['too-many-hints']);
      if (!played?.ok) return;
    }
    const next = hintAt(given ? 1 : 0);
    if (given) onAnswer(next.hint.move);
    setGiven(next);
    setWhy(undefined);
    announce(wordsFor(next.hint)[next.step]);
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
