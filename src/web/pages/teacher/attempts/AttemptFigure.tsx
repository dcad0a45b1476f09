import './attempts.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Attempt } from '../../../../classroom/answers.ts';
import type { GameTypes } from '../../../../engine/game.ts';
import { tellBoard } from '../../../../games/geoboard-monkeys/web/teacher.tsx';
import { tellGuess } from '../../../../games/number-cruncher/web/teacher.tsx';
import type { GameId, TypesById } from '../../../../games/rules.ts';
import { tellHeist, tellWatch } from '../../../../games/whoville/web/teacher.tsx';
import { mistakeWords, useWords } from '../context.ts';
import type { Teller } from './telling.ts';

/** A game that is not here still has its mistakes named, without a picture. */
const tellers: { [Id in GameId]?: Teller<TypesById[Id]> } = {
  'geoboard-monkeys': tellBoard,
  'number-cruncher': tellGuess,
  'grinch-heist': tellHeist,
  'whoville-guard': tellWatch,
};

/** The real board or move, beside the `children` that head it, what happened, and one thing to try. */
export function AttemptFigure({ attempt, children }: { attempt: Attempt; children: ComponentChildren }): JSX.Element {
  const words = useWords();
  // The list's type has paired each game with its own teller.
  const tell = tellers[attempt.game] as Teller<GameTypes> | undefined;
  const telling = tell?.(attempt.step, words);
  const tip = attempt.mistake && mistakeWords(words.games, attempt.game, attempt.mistake).tip;
  return (
    <div class="teach-attempt">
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
