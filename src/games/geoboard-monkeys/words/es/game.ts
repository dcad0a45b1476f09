import type { Catalogue } from '../../../../text/format.ts';
import type { GeoboardWords } from '../en/game.ts';
import { shapeWordsFor } from '../shape-words.ts';
import { aboutFor } from './about.ts';
import { roundWordsFor } from './round.ts';
import { screenFor } from './screen.ts';
import { sentencesFor } from './sentences.ts';
import { termsFor } from './terms.ts';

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
