import type { Format } from '../../../../../text/format.ts';
import type { Hider, Picture } from '../../../puzzles/coordinates.ts';
import type { CoordinatesSentences } from '../../en/puzzles/coordinates.ts';

const PICTURES: Record<Picture, { the: string; a: string }> = {
  tent: { the: 'la carpa', a: 'una carpa' },
  flag: { the: 'la bandera', a: 'una bandera' },
  kite: { the: 'la cometa', a: 'una cometa' },
  boat: { the: 'el barco', a: 'un barco' },
  letter: { the: 'el sobre', a: 'un sobre' },
};

const HIDERS: Record<Hider, string> = {
  toucan: 'un tucán',
  sloth: 'un perezoso',
  frog: 'una rana',
  macaw: 'una guacamaya',
  jaguarCub: 'un jaguar pequeño',
  owl: 'un búho',
  snail: 'un caracol',
  hummingbird: 'un colibrí',
};

export const coordinatesSentences = ({ plural }: Format): CoordinatesSentences => ({
  about: {
    name: 'Coordenadas',
    can: 'Encuentra un punto por sus dos coordenadas y desliza una figura por la cuadrícula',
    canAt: {
      easy: 'Encuentra un punto por sus dos coordenadas',
      medium: 'Sitúa varios puntos por sus coordenadas',
    },
    atHome: 'Escondan un tesoro en papel cuadriculado y digan puntos por turnos: primero a la derecha, luego arriba.',
  },
  habits: {
    'swapped-x-y': 'Sube con el primer número y va a la derecha con el segundo, al revés.',
    'counted-from-one': 'Cuenta el punto de salida como 1, y por eso le falta un paso en cada dirección.',
  },
  mistakes: {
    'swapped-x-y': {
      name: 'Cambió derecha por arriba',
      child: 'Primero a la derecha, luego arriba.',
      tip: 'Diga «por el pasillo y luego por la escalera» mientras sigue cada punto con el dedo.',
    },
    'counted-from-one': {
      name: 'Contó desde 1, no desde 0',
      child: 'Cuenta los saltos, no los árboles.',
      tip: 'Salten por las baldosas. Digan «cero» antes del primer salto y cuenten solo los saltos.',
    },
  },
  put: (count, places) => plural(count, { one: `Pon un mono en ${places}`, other: `Pon monos en ${places}` }),
  move: (picture, { x, y }) => `Mueve ${PICTURES[picture].the} ${x} a la derecha y ${y} arriba`,
  onPaper: (places) => `Marca con un punto ${places}`,
  moveOnPaper: (move) => `${move}. Dibuja cómo queda.`,
  drawn: (picture, places) => `Hay ${PICTURES[picture].a} con esquinas en ${places}.`,
  nudge: 'Empieza en 0. El primer número va a la derecha. El segundo, arriba.',
  nudgeMove: 'Elige una esquina. Cuenta sus saltos a la derecha y luego arriba.',
  found: ({ x, y }) => `${x} a la derecha y ${y} arriba. ¡Ahí está!`,
  met: ({ x, y }, hider) => `${x} a la derecha y ${y} arriba. ¡Ahí se escondía ${HIDERS[hider]}!`,
  made: (picture) => `Cada mono encontró su árbol. ¡Mira, ${PICTURES[picture].a}!`,
  slid: ({ x, y }) => `Cada esquina saltó ${x} a la derecha y ${y} arriba.`,
  swapped: ({ x, y }) => `Fuiste ${x} a la derecha y ${y} arriba. Es al revés.`,
  swappedMove: ({ x, y }) => `Fuiste ${x} a la derecha y ${y} arriba. Es al revés.`,
  short: '¡Falta un salto en cada dirección! Cuenta los saltos, no los árboles.',
  went: ({ x, y }) => `Este mono fue ${x} a la derecha y ${y} arriba. Cuenta otra vez.`,
  wentMove: ({ x, y }) =>
    `Esta esquina fue ${Math.abs(x)} a la ${x < 0 ? 'izquierda' : 'derecha'} y ${Math.abs(y)} ${y < 0 ? 'abajo' : 'arriba'}. Cuenta otra vez.`,
  board: 'Los árboles van del 0 al 10, hacia la derecha y hacia arriba.',
  why: [
    'Las coordenadas dicen a qué distancia está un árbol del 0.',
    'Cuenta primero a la derecha. Luego, hacia arriba.',
  ],
  whyMove: ['Deslizar una figura se llama traslación.', 'No cambia de tamaño y no gira.'],
});
