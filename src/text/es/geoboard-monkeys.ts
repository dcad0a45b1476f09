import type { GeoboardWords } from '../en/geoboard-monkeys.ts';
import type { Catalogue } from '../format.ts';
import { shapeWordsFor } from '../geoboard-shape-words.ts';
import { aboutFor } from './geoboard-monkeys/about.ts';
import { figureWordsFor } from './geoboard-monkeys/figure.ts';
import { roundWordsFor } from './geoboard-monkeys/round.ts';
import { screenFor } from './geoboard-monkeys/screen.ts';
import { sentencesFor } from './geoboard-monkeys/sentences.ts';
import { termsFor } from './geoboard-monkeys/terms.ts';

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
