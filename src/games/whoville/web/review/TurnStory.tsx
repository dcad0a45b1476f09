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
  const told = words.movesOf(turn, role);
  const title = review.costliest?.turn === turn.turn ? turnWords.costliest : turnWords.name;
  return (
    <div id={storyId(turn.turn)} class="review-story" data-shown={shown}>
      <div class="review-choice">
        <h4>
          {title(turn.turn)} <b>{words.change(turn.choice)}</b>
        </h4>
        {told.map(({ chose, cost, better, remark, advice, isBest }) => (
          <div key={chose}>
            <ul>
              <li>
                {isBest && <Icon name="star" />}
                {chose} {told.length > 1 && <b>{cost}</b>}
              </li>
              {better && (
                <li>
                  <Icon name="star" />
                  {better}
                </li>
              )}
            </ul>
            <p>
              <strong>{remark}</strong> {advice}
            </p>
          </div>
        ))}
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
