import './guess/guess.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayProps } from '../../../web/ui/screens.ts';
import { eventIn } from '../rules/history.ts';
import type { CruncherTypes } from '../rules/types.ts';
import type { CruncherWords } from '../words/en/game.ts';
import { GuessScreen } from './guess/GuessScreen.tsx';
import { LevelScreen } from './level/LevelScreen.tsx';
import { useStrayDigits } from './parts/useStrayDigits.ts';

/** The rules open the next level at once. Its screen waits until the player has left the last level's. */
export function Play(props: PlayProps<CruncherTypes, CruncherWords>): JSX.Element {
  const { words, steps, result, draft, finish } = props;
  const [left, setLeft] = useState({ level: draft.read(), typed: '' });
  const latest = eventIn(steps.at(-1), 'level-complete');
  const completed = latest?.level === left.level ? undefined : latest;

  function leave(typed: string): void {
    draft.write(completed?.level);
    setLeft({ level: completed?.level, typed });
  }

  // A player who types ahead goes straight on, and keeps the digit.
  useStrayDigits((digit) => completed && !result && leave(digit));

  if (!completed) return <GuessScreen {...props} typedAhead={left.typed} />;
  return <LevelScreen words={words} level={completed} steps={steps} onNext={result ? finish : () => leave('')} />;
}
