import type { FunctionComponent } from 'preact';
import type { HomeCard } from '../web/ui/screens.ts';
import * as geoboard from './geoboard-monkeys/web/Poster.tsx';
import type { GameWith } from './index.ts';
import * as cruncher from './number-cruncher/web/Poster.tsx';
import * as numbers from './number-cruncher/web/puzzles/Poster.tsx';
import type { GameId } from './rules.ts';
import * as whoville from './whoville/web/Poster.tsx';

type Entry<Id extends GameId> = { Poster: FunctionComponent } & (Id extends GameWith<'home'>
  ? { card: HomeCard }
  : unknown);

/** Each game's picture, and its card on the home page if it has one. */
export const cards: { [Id in GameId]: Entry<Id> } = {
  'geoboard-monkeys': { Poster: geoboard.Poster, card: geoboard.card },
  'number-cruncher': { Poster: cruncher.Poster, card: cruncher.card },
  'grinch-heist': { Poster: whoville.HeistPoster, card: whoville.card },
  'whoville-guard': { Poster: whoville.WatchPoster, card: whoville.card },
  'shape-puzzles': { Poster: geoboard.Poster },
  'number-puzzles': { Poster: numbers.Poster },
  'chance-puzzles': { Poster: whoville.ChancePoster },
};
