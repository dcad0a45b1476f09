import type { FunctionComponent } from 'preact';
import type { GameId } from '../../games/index.ts';
import type { HomeWords } from '../../text/en/home.ts';
import { Poster as GeoboardPoster } from '../geoboard-monkeys/Poster.tsx';
import { Poster as CruncherPoster } from '../number-cruncher/Poster.tsx';
import { Poster as WhovillePoster } from '../whoville/Poster.tsx';

export interface Card {
  name: keyof HomeWords['cards'];
  /** More than one where a game has roles. */
  games: readonly GameId[];
  Poster: FunctionComponent;
  /** Dark enough for text on paper. */
  color: string;
}

export const cards: readonly Card[] = [
  { name: 'geoboard', games: ['geoboard-monkeys'], Poster: GeoboardPoster, color: 'var(--leaf)' },
  { name: 'cruncher', games: ['number-cruncher'], Poster: CruncherPoster, color: 'var(--sky-text)' },
  { name: 'whoville', games: ['grinch-heist', 'whoville-guard'], Poster: WhovillePoster, color: 'var(--berry-text)' },
];
