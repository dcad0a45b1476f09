import { setWords } from '../../../../text/en/set.ts';
import type { Catalogue, Format } from '../../../../text/format.ts';
import { type ShapeTrailWords, trailWords } from '../puzzles/trail.ts';
import { coordinatesSentences } from './puzzles/coordinates.ts';
import { termsFor } from './terms.ts';

function sentences(format: Format) {
  const terms = termsFor(format);
  return {
    name: 'Shape trail',
    reward: { name: 'Treehouse', pieces: ['Floor'] },
    terms,

    coordinates: coordinatesSentences(format),
  };
}

export type TrailSentences = ReturnType<typeof sentences>;

export const words: Catalogue<ShapeTrailWords> = (format) => trailWords(setWords(format), sentences(format));
