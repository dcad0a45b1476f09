import type { FunctionComponent } from 'preact';
import type { GameId } from '../../games/index.ts';
import { gameIds } from '../games.ts';
import { Poster as GeoboardPoster } from '../geoboard-monkeys/Poster.tsx';
import { Poster as CruncherPoster } from '../number-cruncher/Poster.tsx';
import { Poster as WhovillePoster } from '../whoville/Poster.tsx';

export interface Card {
  /** Of its words' file in each language's `home/` folder. */
  name: string;
  /** More than one where a game has roles. */
  games: readonly GameId[];
  Poster: FunctionComponent;
  /** Dark enough for text on paper. */
  color: string;
}

type Look = Omit<Card, 'games'>;

const whoville: Look = { name: 'whoville', Poster: WhovillePoster, color: 'var(--berry-text)' };

/** Games that share a look share a card. */
const looks: Record<GameId, Look> = {
  'geoboard-monkeys': { name: 'geoboard-monkeys', Poster: GeoboardPoster, color: 'var(--leaf)' },
  'number-cruncher': { name: 'number-cruncher', Poster: CruncherPoster, color: 'var(--sky-text)' },
  'grinch-heist': whoville,
  'whoville-guard': whoville,
};

export const cards: readonly Card[] = [...new Set(Object.values(looks))].map((look) => ({
  ...look,
  games: gameIds.filter((game) => looks[game] === look),
}));
