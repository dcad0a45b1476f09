import type { JSX } from 'preact';
import type { ReviewedTurn, Role } from '../../../games/whoville/review.ts';
import type { PartProps } from './props.ts';

type Props<T extends Role> = PartProps<T> & { turn: ReviewedTurn<T> };

/** One turn in words: what was chosen, and then what luck did. */
export function TurnStory<T extends Role>({ review, role, words, turnWords, turn }: Props<T>): JSX.Element {
  const { weakest } = turn;
  const shown = weakest.givenAway > 0 ? [weakest] : turn.moves.filter(({ move }) => move.type !== 'take');
  const title = review.costliest?.turn === turn.turn ? turnWords.costliest : turnWords.name;
  return (
    <div class="review-story">
      <div class="review-choice">
        <h4>
          {title(turn.turn)} <b>{words.change(turn.choice)}</b>
        </h4>
        <p>
          {shown.map(({ move }) => `${role.move(move)}. `)}
          <strong>{words.judgement(weakest, role)}</strong> {weakest.mistake && role.mistakes[weakest.mistake].child}
        </p>
      </div>
      <div class="review-luck">
        <h4>
          {words.luck} <b>{words.change(turn.luck)}</b>
        </h4>
        <p>{words.luckOf(turn).join(' ')}</p>
      </div>
    </div>
  );
}
