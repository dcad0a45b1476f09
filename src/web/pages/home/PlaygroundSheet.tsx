import { gameIds, trailOf } from '../../../games/index.ts';
import type { HomeCard } from '../../ui/screens.ts';
import './playground-sheet.css';
import type { ComponentChildren, JSX } from 'preact';
import { cards } from '../../../games/cards.ts';
import type { GameId } from '../../../games/rules.ts';
import { shellWords } from '../../platform/language.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Playground } from './art/Playground.tsx';
import { GamePoster } from './GamePoster.tsx';

/** A page of cards that scrolls over the playground. It takes the focus, so that the arrow keys scroll it. */
export function PlaygroundSheet({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <Playground />
      <div class="sheet playground-sheet" tabIndex={-1} data-autofocus>
        {children}
      </div>
    </>
  );
}

interface Props {
  game: GameId;
  name: string;
  /** A line under the name. */
  about?: string;
  children?: ComponentChildren;
}

/** One game's card on such a page, headed by its poster, its name and a way in. */
export function GameSection({ game, name, about, children }: Props): JSX.Element {
  const { card }: { Poster: unknown; card?: HomeCard } = cards[gameIds.find((id) => trailOf(id) === game) ?? game];
  const id = `section-${game}`;
  return (
    <section class="card game-section" aria-labelledby={id} style={{ '--accent': card?.color }}>
      <header class={children ? 'awning' : undefined}>
        <GamePoster game={game} />
        <div data-read>
          <h2 id={id}>{name}</h2>
          {about && <p>{about}</p>}
        </div>
        <a id={`${id}-play`} class="button" href={`#/${game}`} aria-labelledby={`${id}-play ${id}`}>
          <Icon name="play" />
          <span>{shellWords().play}</span>
        </a>
      </header>
      {children}
    </section>
  );
}
