import { setWords } from '../../../../text/en/set.ts';
import type { Catalogue, Format } from '../../../../text/format.ts';
import type { Point } from '../../rules/board.ts';
import { type ShapeTrailWords, trailWords } from '../puzzles/trail.ts';
import { anglesSentences } from './puzzles/angles.ts';
import { areaSentences } from './puzzles/area.ts';
import { buildSentences } from './puzzles/build.ts';
import { coordinatesSentences } from './puzzles/coordinates.ts';
import { findAllSentences } from './puzzles/find-all.ts';
import { mirrorSentences } from './puzzles/mirror.ts';
import { spotSentences } from './puzzles/spot.ts';
import { screenFor } from './screen.ts';
import { termsFor } from './terms.ts';

function sentences(format: Format) {
  const terms = termsFor(format);
  return {
    name: 'Shape trail',
    reward: {
      name: 'Your treehouse',
      pieces: [
        'a cabin',
        'a round hut',
        'a tower',
        'a rope ladder',
        'a hammock',
        'a banana flag',
        'a swing',
        'lanterns',
        'a kite',
        'a railing',
        'flowers',
        'a telescope',
        'party flags',
        'a lookout',
        'a secret door',
        'a basket of bananas',
        'a toucan',
        'a jaguar cub',
        'a slide',
        'a raft',
        'a rainbow',
      ],
    },
    terms,

    board: screenFor(format).board,
    places: (points: readonly Point[]) => format.list(points.map(terms.point)),
    spot: spotSentences(format, terms),
    build: buildSentences(format, terms),
    angles: anglesSentences,
    mirror: mirrorSentences(format),
    area: areaSentences(format, terms),
    coordinates: coordinatesSentences(format),
    findAll: findAllSentences(terms),
  };
}

export type TrailSentences = ReturnType<typeof sentences>;

export const words: Catalogue<ShapeTrailWords> = (format) => trailWords(setWords(format), sentences(format));
