import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { ReviewedTurn, Role } from '../../rules/review.ts';
import { Die } from '../art/Die.tsx';
import { Barricade, Lens, Present } from '../art/props.tsx';
import { Art } from '../art/shapes.tsx';
import { EventBadge } from '../art/Wheel.tsx';
import { type PartProps, storyId } from './props.ts';
import './story.css';

/** What luck did, as it looked in the game. */
function LuckPicture({ event }: { event: Role['event'] }): JSX.Element | null {
  switch (event.type) {
    case 'acted':
      return event.roll ? <Die face={event.roll} works={event.taken.length > 0} /> : null;
    case 'spun':
      return <EventBadge event={event.event} />;
    case 'clue-answered':
      return (
        <Art box="-36 -36 76 76">
          <Lens />
        </Art>
      );
    case 'blocked':
      return (
        <Art box="-62 -100 124 124">
          {event.stopped ? <Barricade /> : <Present house={event.target} y={16} size={2} />}
        </Art>
      );
    default:
      return null;
  }
}

type Props<T extends Role> = PartProps<T> & { turn: ReviewedTurn<T>; shown: boolean };

/** One turn up close: what was chosen, and then what luck did. */
export function TurnStory<T extends Role>({ review, role, words, turnWords, turn, shown }: Props<T>): JSX.Element {
  const { weakest } = turn;
  const wasBeaten = weakest.givenAway > 0;
  const played = wasBeaten ? [weakest] : turn.moves.filter(({ move }) => move.type !== 'take');
  const title = review.costliest?.turn === turn.turn ? turnWords.costliest : turnWords.name;
  const mistake = weakest.mistake && role.mistakes[weakest.mistake];
  return (
    <div id={storyId(turn.turn)} class="review-story" data-shown={shown}>
      <div class="review-choice">
        <h4>
          {title(turn.turn)} <b>{words.change(turn.choice)}</b>
        </h4>
        <ul>
          {played.map(({ move, grade }) => (
            <li key={move.type}>
              {grade === 'best' && <Icon name="star" />}
              {words.chose(role.move(move))}
            </li>
          ))}
          {wasBeaten && (
            <li>
              <Icon name="star" />
              {words.better(role.move(weakest.best))}
            </li>
          )}
        </ul>
        <p>
          <strong>{words.remark(weakest, role)}</strong> {mistake?.child}
        </p>
      </div>
      <div class="review-luck">
        <h4>
          {words.luck}
          {turn.moves.flatMap(({ events }) => events.map((event) => <LuckPicture key={event.type} event={event} />))}
          <b>{words.change(turn.luck)}</b>
        </h4>
        <p>{words.luckOf(turn).join(' ')}</p>
      </div>
    </div>
  );
}
