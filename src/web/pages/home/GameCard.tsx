import { cards } from '../../../games/cards.ts';
import { gamesWith, trailOf } from '../../../games/index.ts';
import { languageOf } from '../../../text/index.ts';
import { locale } from '../../platform/language.ts';
import type { HomeCard } from '../../ui/screens.ts';
import './game-card.css';
import type { JSX } from 'preact';
import type { GameId } from '../../../games/rules.ts';
import type { HomeWords } from '../../../text/en/home.ts';
import { shellWords } from '../../platform/language.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Emblem } from './art/Emblem.tsx';

/** Where the current player is in one game. */
export interface Bookmark {
  game: GameId;
  best: number | undefined;
  /** When the run in progress was last played, if there is one. */
  leftAt: number | undefined;
}

interface Props {
  words: HomeWords;
  card: HomeCard;
  /** Empty until storage has answered. */
  bookmarks: readonly Bookmark[];
  /** The game that Enter opens. */
  primary: GameId | undefined;
}

export function GameCard({ words, card, bookmarks, primary }: Props): JSX.Element {
  const { name, subject, about, roles } = card.words[languageOf(locale.value)];
  const games = gamesWith('home').filter((game) => cards[game].card === card);
  const { Poster } = cards[games[0] as GameId];
  const trail = trailOf(games[0] as GameId);
  const own = bookmarks.filter(({ game }) => games.some((each) => each === game));
  const scores = own.flatMap(({ best }) => best || []);
  return (
    <li class="card game-card" style={{ '--accent': card.color }}>
      <div class="game-card-poster" aria-hidden="true">
        <Poster />
      </div>
      <h2 data-read>{name}</h2>
      <p class="game-card-about" data-read>
        <b>{subject}</b> <span>{about}</span>
      </p>
      {scores.length > 0 && (
        <p class="game-card-best">
          <Emblem name="star" />
          <small>{words.best}</small> <b>{shellWords().number(Math.max(...scores))}</b>
        </p>
      )}
      <div class="game-card-actions">
        {own.map(({ game, leftAt }) => {
          const action = leftAt === undefined ? shellWords().play : words.continue;
          const role = roles?.[game];
          return (
            <a
              key={game}
              class={game === primary ? 'button primary' : 'button'}
              href={`#/${game}`}
              aria-label={words.open(action, name, role)}
            >
              <Icon name="play" />
              <span>
                {action} {role && <small>{role}</small>}
              </span>
            </a>
          );
        })}
      </div>
      {trail && (
        <a
          class={`button game-card-trail ${trail === primary ? 'primary' : ''}`}
          href={`#/${trail}`}
          aria-label={words.openTrail(subject)}
        >
          <Emblem name="map" />
          {words.trail}
        </a>
      )}
    </li>
  );
}
