import type { Catalogue } from '../../../../text/format.ts';
import type { HeistTyping } from '../en/heist-typing.ts';
import { bothRoles } from './terminal.ts';

export const words: Catalogue<HeistTyping> = () => ({
  ...bothRoles,
  about: 'Azar. ¡Llévate todos los regalos!',
  flags: {},
  verbs: { sneak: 'colarse', grab: 'agarrar', hide: 'esconderse', suit: 'traje', sack: 'saco' },
  typing: [
    'Escribe una jugada y una casa, como colarse 2 o agarrar 1. O esconderse.',
    'Con un poder, escribe traje 2 o saco 1 3.',
  ],
  unknown: 'Eso no es una jugada. Prueba colarse 2, agarrar 2, esconderse o ayuda.',
  twoHouses: 'El Saco Doble necesita dos casas, como saco 1 3.',
  noise: (noise) => `ruido ${noise}`,
  suspicion: 'Sospecha',
  turn: 'Turno',
  sneak: (faces, of) => `Funciona ${faces} de cada ${of} veces. Suma el ruido de la casa.`,
});
