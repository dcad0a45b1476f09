import type { GeoboardTypes } from '../../games/geoboard-monkeys/types.ts';
import type { Catalogue } from '../format.ts';
import type { GameWords } from '../game-words.ts';
import { type ShapeWords, shapeWordsFor } from '../geoboard-shape-words.ts';
import { aboutFor } from './geoboard-monkeys/about.ts';
import { figureWordsFor } from './geoboard-monkeys/figure.ts';
import { type RoundWords, roundWordsFor } from './geoboard-monkeys/round.ts';
import { type ScreenWords, screenFor } from './geoboard-monkeys/screen.ts';
import { sentencesFor } from './geoboard-monkeys/sentences.ts';
import { type Terms, termsFor } from './geoboard-monkeys/terms.ts';

export interface GeoboardWords extends GameWords<GeoboardTypes>, Terms, RoundWords, ShapeWords {
  screen: ScreenWords;
}

export const words: Catalogue<GeoboardWords> = (format) => {
  const terms = termsFor(format);
  return {
    ...aboutFor(format),
    ...terms,
    ...roundWordsFor(terms),
    ...shapeWordsFor(format, sentencesFor(format, terms), figureWordsFor(format, terms)),
    screen: screenFor(format),
  };
};
