import type { Catalogue } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { type ShapeWords, shapeWordsFor } from '../shape-words.ts';
import { aboutFor } from './about.ts';
import { type RoundWords, roundWordsFor } from './round.ts';
import { type ScreenWords, screenFor } from './screen.ts';
import { sentencesFor } from './sentences.ts';
import { type Terms, termsFor } from './terms.ts';

export interface GeoboardWords extends Omit<GameWords<GeoboardTypes>, 'ending'>, Terms, RoundWords, ShapeWords {
  screen: ScreenWords;
}

export const words: Catalogue<GeoboardWords> = (format) => {
  const terms = termsFor(format);
  return {
    ...aboutFor(format),
    ...terms,
    ...roundWordsFor(terms),
    ...shapeWordsFor(format, sentencesFor(format, terms), terms),
    screen: screenFor(format),
  };
};
