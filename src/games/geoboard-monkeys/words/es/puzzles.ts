import { setWords } from '../../../../text/es/set.ts';
import type { Catalogue } from '../../../../text/format.ts';
import { type ShapeTrailWords, trailWords } from '../puzzles/trail.ts';
import { coordinatesSentences } from './puzzles/coordinates.ts';
import { termsFor } from './terms.ts';

export const words: Catalogue<ShapeTrailWords> = (format) => {
  const terms = termsFor(format);
  return trailWords(setWords(format), {
    name: 'Sendero de las figuras',
    reward: { name: 'Casa del árbol', pieces: ['Suelo'] },
    terms,

    coordinates: coordinatesSentences(format),
  });
};
