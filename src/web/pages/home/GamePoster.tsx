import './game-poster.css';
import type { JSX } from 'preact';
import { cards } from '../../../games/cards.ts';
import type { GameId } from '../../../games/rules.ts';

/** A game's picture, to stand beside its name. Its surroundings give it a width. */
export function GamePoster({ game }: { game: GameId }): JSX.Element {
  const { Poster } = cards[game];
  return (
    <span class="game-poster" aria-hidden="true">
      <Poster />
    </span>
  );
}
