import './attempts.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Attempt } from '../../../../classroom/answers.ts';
import { mistakeWords, useWords } from '../context.ts';

/** The real board or move, beside the `children` that head it, what happened, and one thing to try. */
export function AttemptFigure({ attempt, children }: { attempt: Attempt; children: ComponentChildren }): JSX.Element {
  const words = useWords();
  const telling = words.games[attempt.game].tell?.(attempt.step);
  const tip = attempt.mistake && mistakeWords(words.games, attempt.game, attempt.mistake).tip;
  return (
    <div class="teach-beside teach-attempt">
      {telling?.picture}
      <div class="teach-stack teach-tight">
        {children}
        <p>{telling?.lines.filter(Boolean).join(' ')}</p>
        {tip && (
          <p class="teach-tip">
            <b>{words.attempt.tip}</b> {tip}
          </p>
        )}
      </div>
    </div>
  );
}
