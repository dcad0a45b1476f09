import type { AngleKind } from '../../../puzzles/angles.ts';
import type { AnglesSentences } from '../../en/puzzles/angles.ts';

const NAMES: Record<AngleKind, string> = { right: 'recto', acute: 'agudo', obtuse: 'obtuso' };
const LOOKS: Record<AngleKind, string> = {
  right: 'encaja con la escuadra',
  acute: 'se abre menos que la escuadra',
  obtuse: 'se abre más que la escuadra',
};

export const anglesSentences: AnglesSentences = {
  about: {
    name: 'Ángulos',
    can: 'Distingue ángulos rectos, agudos y obtusos, y compara su tamaño',
    canAt: {
      easy: 'Reconoce un ángulo recto, aunque esté girado',
      medium: 'Distingue los ángulos agudos de los obtusos',
      hard: 'Compara ángulos por su abertura, no por sus lados',
    },
    atHome: 'Doblen un papel dos veces para hacer un ángulo recto. Compárenlo con puertas, tijeras y agujas de reloj.',
  },
  habits: {
    'swapped-names': 'Separa los ángulos cerrados de los abiertos, pero usa «agudo» y «obtuso» al revés.',
    'longer-arms': 'Cree que el ángulo de lados más largos es el mayor, aunque se abra poco.',
  },
  mistakes: {
    'swapped-names': {
      name: 'Cambió agudo por obtuso',
      child: 'El agudo es cerrado. El obtuso es abierto.',
      tip: 'Diga «agudo» u «obtuso» y fórmenlo con los brazos. El agudo pincha, como una aguja.',
    },
    'longer-arms': {
      name: 'Tomó los lados más largos por el ángulo mayor',
      child: 'Mira cuánto se abre.',
      tip: 'Abra mucho unas tijeras pequeñas y poco unas grandes. Pregunte cuáles han girado más.',
    },
  },
  prompt: (ask) => (ask === 'biggest' ? 'Pulsa el ángulo mayor' : `Pulsa cada ángulo ${NAMES[ask]}`),
  onPaper: (ask) => (ask === 'biggest' ? 'Rodea el ángulo mayor' : `Rodea cada ángulo ${NAMES[ask]}`),
  kinds: NAMES,
  needOne: 'Primero pulsa un ángulo.',
  six: 'Hay seis ángulos, de la A a la F.',
  opens: (degrees, first, second) => `Se abre ${degrees} grados. Sus lados miden ${first} y ${second}.`,
  rules: {
    right: 'Un ángulo recto es como la esquina de un libro.',
    acute: 'Un ángulo agudo se abre menos que la esquina de un libro.',
    obtuse: 'Un ángulo obtuso se abre más que la esquina de un libro.',
    biggest: 'El ángulo mayor es el más abierto. Mira cerca de cada esquina.',
  },
  found: (kind) => `Cada uno ${LOOKS[kind]}.`,
  is: (letter, kind) => `El ángulo ${letter} ${LOOKS[kind]}. Es ${NAMES[kind]}.`,
  isNotRight: (letter, kind) => `El ángulo ${letter} ${LOOKS[kind]}. No es recto.`,
  turned: (letter, kind) => `Gira el ángulo ${letter} y mira. ¡Inclinado, sigue siendo ${NAMES[kind]}!`,
  widest: (letter) => `El ángulo ${letter} es el más abierto. No importa cuánto miden sus lados.`,
  longArms: (letter, rival) => `El ${letter} tiene lados largos, pero el ${rival} se abre más. ¡Busca el mayor!`,
  wider: (letter, rival) => `El ángulo ${rival} se abre más que el ${letter}. ¡Busca el mayor!`,
  why: 'Un ángulo mide un giro. Unos lados más largos no lo hacen mayor.',
};
