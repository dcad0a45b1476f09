import './game-poster.css';
import type { JSX } from 'preact';
import type { GameId } from '../../games/index.ts';
import { cards } from './cards.ts';

/** A game's picture from the home page, to stand beside its name. Its surroundings give it a width. */
export function GamePoster({ game }: { game: GameId }): JSX.Element {
  const card = cards.find(({ games }) => games.includes(game));
  return (
    <span class="game-poster" aria-hidden="true">
      {card && <card.Poster />}
    </span>
  );
}
