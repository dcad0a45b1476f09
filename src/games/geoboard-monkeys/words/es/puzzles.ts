import { setWords } from '../../../../text/es/set.ts';
import type { Catalogue } from '../../../../text/format.ts';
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

export const words: Catalogue<ShapeTrailWords> = (format) => {
  const terms = termsFor(format);
  return trailWords(setWords(format), {
    name: 'Sendero de las figuras',
    reward: {
      name: 'Tu casa del árbol',
      pieces: [
        'una cabaña',
        'una choza redonda',
        'una torre',
        'una escalera de cuerda',
        'una hamaca',
        'una bandera',
        'un columpio',
        'farolillos',
        'una cometa',
        'una barandilla',
        'flores',
        'un telescopio',
        'banderines',
        'un mirador',
        'una puerta secreta',
        'una cesta de plátanos',
        'un tucán',
        'un cachorro de jaguar',
        'un tobogán',
        'una balsa',
        'un arcoíris',
      ],
    },
    terms,

    board: screenFor(format).board,
    places: (points) => format.list(points.map(terms.point)),
    spot: spotSentences(format, terms),
    build: buildSentences(format, terms),
    angles: anglesSentences,
    mirror: mirrorSentences(format),
    area: areaSentences(format, terms),
    coordinates: coordinatesSentences(format),
    findAll: findAllSentences(terms),
  });
};
