import type { FunctionComponent } from 'preact';
import { Poster as GeoboardPoster } from './geoboard-monkeys/web/Poster.tsx';
import { Poster as CruncherPoster } from './number-cruncher/web/Poster.tsx';
import type { GameId } from './rules.ts';
import { gameIds } from './screens.ts';
import { HeistPoster, WatchPoster } from './whoville/web/Poster.tsx';

export interface Card {
  /** Of its words' file in each language's `home/` folder. */
  name: string;
  /** More than one where a game has roles. */
  games: readonly GameId[];
  Poster: FunctionComponent;
  /** Dark enough for text on paper. */
  color: string;
}

export const posters: Record<GameId, FunctionComponent> = {
  'geoboard-monkeys': GeoboardPoster,
  'number-cruncher': CruncherPoster,
  'grinch-heist': HeistPoster,
  'whoville-guard': WatchPoster,
};

type Look = Omit<Card, 'games' | 'Poster'>;

const whoville: Look = { name: 'whoville', color: 'var(--berry-text)' };

/** Games that share a look share a card, with the first one's poster. */
const looks: Record<GameId, Look> = {
  'geoboard-monkeys': { name: 'geoboard-monkeys', color: 'var(--leaf)' },
  'number-cruncher': { name: 'number-cruncher', color: 'var(--sky-text)' },
  'grinch-heist': whoville,
  'whoville-guard': whoville,
};

export const cards: readonly Card[] = gameIds.flatMap((first) => {
  const games = gameIds.filter((game) => looks[game] === looks[first]);
  return games[0] === first ? { ...looks[first], games, Poster: posters[first] } : [];
});
