import type { Catalogue } from '../../../../text/format.ts';
import { CAUGHT_AT, DIE_FACES, HASTE_NOISE, SNEAK_FACES, TURNS } from '../../rules/heist/actions.ts';
import { WHEEL } from '../../rules/heist/wheel.ts';
import type { HeistScreenWords } from '../en/heist-screen.ts';
import { streetScreen } from './street-screen.ts';

export const heistScreen: Catalogue<HeistScreenWords> = (format) => ({
  ...streetScreen(format),
  turn: (turn) => `Turno ${turn} de ${TURNS}`,
  turnsLeft: (count) => format.plural(count, { one: 'Queda #', other: 'Quedan #' }),
  noise: 'Ruido',
  empty: 'Robado',
  light: (noise) => `Luz +${noise}`,
  sack: (count, total) => `Robados: ${count} de ${total}`,
  suspicion: (value) => `Sospecha ${value}`,
  limit: `${CAUGHT_AT} = te atrapan`,
  odds: {
    sneak: `Sale ${SNEAK_FACES} de ${DIE_FACES}`,
    grab: 'Sale siempre',
    hide: 'Sin regalo',
    suit: 'Sale siempre',
  },
  usualCost: {
    sneak: '+ ruido',
    grab: `+ ruido + ${HASTE_NOISE}`,
    suit: 'Sin ruido',
    sack: `+ ruidos + ${HASTE_NOISE}`,
  },
  cost: (change, to) => `${change}: llega a ${to}`,
  noCost: (at) => `Sigue en ${at}`,
  caught: (change) => `${change}: ¡te atrapan!`,
  mindTheWheel: '¡Ojo, la ruleta!',
  wheelRisk: (slices) => `Luego la ruleta te atrapa ${slices} de cada ${WHEEL.length} veces.`,
  teach: {
    house: ['Toca una casa para elegirla.', 'Si te llevas su regalo, su ruido se suma a la sospecha.'],
    action: [
      'Ahora toca Colarse o Agarrar.',
      'Colarse hace menos ruido, pero debes sacar 3, 4, 5 o 6. ¡Luego gira la ruleta!',
    ],
  },
  needHouse: 'Primero toca una casa. Después toca tu jugada.',
  needTwo: 'Toca una casa y luego otra. Después toca Saco Doble.',
  picked: (house) => `Elegiste la casa ${house}.`,
  cries: {
    quiet: 'Chis…',
    'who-hears': '¿Eh?',
    'max-barks': '¡Guau!',
    light: '¡Clic!',
    'present-falls': '¡Pum!',
    trips: '¡Uy!',
    snow: 'Fiuuu…',
    snore: 'Zzz…',
    'finds-suit': '¡Oh!',
    'finds-sack': '¡Ajá!',
  },
  wheel: {
    open: 'Mira la ruleta',
    about: `La ruleta tiene ${WHEEL.length} casillas iguales. Con más casillas, hay más probabilidad.`,
    event: 'Suceso',
    slices: `Casillas de ${WHEEL.length}`,
    suspicion: 'Sospecha',
    landed: 'Veces que salió',
    spin: (count) => `Gírala ${format.number(count)} veces`,
    invite: '¿Qué suceso saldrá más? Gira y mira. Tu partida no cambia.',
    spins: (count) => `${format.number(count)} giros. Cada raya negra marca lo que predicen las casillas.`,
    few: 'Con pocos giros, la suerte puede dejar las barras lejos de las rayas.',
    many: 'Con muchos giros, las barras se quedan cerca de las rayas.',
    count: (name, count) => `${name}: ${format.number(count)}.`,
  },
  eventsSeen: (count, total) => `Sucesos de la ruleta que has visto: ${count} de ${total}`,
  endings: { stolen: 'Escapaste', caught: 'Te atraparon', dawn: 'Amanecer' },
});
