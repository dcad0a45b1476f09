import type { Catalogue } from '../../../../text/format.ts';
import type { GuardTyping, HeistTyping } from '../en/terminal.ts';
import { cast } from './cast.ts';

const bothRoles = {
  flags: {},
  label: 'Tu jugada',
  winChance: 'Probabilidad de ganar',
  oneHouse: (verb: string) => `¿Qué casa? Escribe un número, como ${verb} 2.`,
  holding: (powerUp: string) => `Llevas: ${powerUp}.`,
};

export const heist: Catalogue<HeistTyping> = () => ({
  ...bothRoles,
  story: [
    `Es Nochebuena y en ${cast.town} todos duermen.`,
    `Eres ${cast.thief} y quieres todos los regalos de la calle.`,
    'Tienes 10 turnos hasta el amanecer. ¡No despiertes a nadie!',
  ],
  about: 'Azar. ¡Llévate todos los regalos!',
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

export const guard: Catalogue<GuardTyping> = () => ({
  ...bothRoles,
  story: [
    `Es Nochebuena y ${cast.thief} se acerca de puntillas a ${cast.town}.`,
    'Te toca vigilar. Sus huellas muestran adónde podría ir.',
    '¡Páralo 5 veces en 10 rondas para salvar la Navidad!',
  ],
  about: 'Azar. ¡Sigue las huellas!',
  verbs: { block: 'bloquear', clue: 'lupa', take: 'tomar', 'double-block': 'doble' },
  typing: [
    'Escribe qué casa bloquear, como bloquear 2.',
    'Con un poder, escribe lupa 2 o bloquear 1 3. Si lo detienes, escribe tomar lupa o tomar doble.',
  ],
  unknown: 'Eso no es una jugada. Prueba bloquear 2 o ayuda.',
  whichReward: 'Escribe tomar lupa o tomar doble.',
  block: 'Bloquea una casa. Más huellas, más probabilidad.',
});
