import type { Catalogue } from '../../../../text/format.ts';
import { CAUGHT_AT, DIE_FACES, SNEAK_FACES, TURNS } from '../../rules/heist/actions.ts';
import { WHEEL } from '../../rules/heist/wheel.ts';
import type { HeistSentences } from '../en/heist.ts';
import { cast } from './cast.ts';
import { words as shared } from './shared.ts';
import { wheelLines, wheelNames } from './wheel.ts';

const PRESENTS = { one: '# regalo', other: '# regalos' };

export const words: Catalogue<HeistSentences> = (format) => ({
  ...shared(format),
  name: cast.heist,
  story: ['Roba cada regalo.', '¡Sin despertarlos!'],
  help: [
    'Roba todos los regalos en 10 turnos. Si la sospecha llega a 10, te atrapan.',
    'Cada casa tiene un número de ruido. Una luz le suma 2 durante un turno.',
    'Colarse: saca 3, 4, 5 o 6 para llevarte el regalo y sumar su ruido. Fallar no suma nada.',
    'Agarrar: siempre funciona, pero suma el ruido y 2 más.',
    'Esconderse: la sospecha baja 2.',
    'Después de tu jugada gira la ruleta. Puede ayudarte o meterte en líos.',
    'El Traje de Santa roba un regalo sin ruido. El Saco Doble roba dos, por los dos ruidos y 2 más.',
  ],
  refusals: {
    'no-such-house': 'En esta calle no hay una casa con ese número.',
    'empty-house': 'Esa casa está vacía. Elige una con regalo.',
    'same-house': 'El Saco Doble necesita dos casas distintas.',
    'no-suit': 'No tienes un Traje de Santa. La ruleta puede darte uno.',
    'no-sack': 'No tienes un Saco Doble. La ruleta puede darte uno.',
  },
  mistakes: {
    'unused-power-up': {
      name: 'Poder sin usar',
      child: '¡Un poder solo ayuda si lo usas!',
      tip: 'Pregunte qué ahorraría el poder ahora mismo, en sospecha o en turnos, y para qué lo está guardando.',
    },
    'too-risky': {
      name: 'Demasiado riesgo',
      child: 'Deja sitio en el medidor para tu jugada y para la ruleta.',
      tip: 'Antes de jugar, calculen cómo quedará el medidor. Luego cuenten las casillas de la ruleta que lo llevarían a 10.',
    },
    'too-careful': {
      name: 'Demasiado cuidado',
      child: 'Los turnos se acaban. ¡Había que darse prisa!',
      tip: 'Comparen los turnos y los regalos que quedan. Colarse falla 1 de cada 3 veces: ¿cuántos fallos caben?',
    },
    'weaker-choice': {
      name: 'Jugada floja',
      child: 'Compara lo que cuesta y lo que logra cada jugada.',
      tip: 'Elijan dos jugadas y digan qué deja cada una: sospecha, turnos y regalos. ¿Cuál conviene más?',
    },
  },
  levels: (count) => format.plural(count, { one: '# regalo robado', other: '# regalos robados' }),
  nudges: {
    sneak: 'Cuenta los turnos y los regalos. ¿Hay tiempo para tirar el dado y mantener baja la sospecha?',
    grab: 'Colarse falla 2 de cada 6 veces. ¿Queda sitio en el medidor para ir a lo seguro?',
    hide: 'Mira el medidor. La ruleta puede sumar 2 más. ¿Te sobra un turno para calmar las cosas?',
    suit: 'Mira lo que llevas. ¿Cómo podrías llevarte un regalo sin hacer ruido?',
    sack: 'Mira lo que llevas. ¿Cómo podrías ahorrar un turno entero?',
    hopeless: 'Cuenta los turnos y los regalos. Cada regalo aún vale 100 puntos.',
  },
  actions: {
    sneak: { name: 'Colarse', about: 'Saca 3, 4, 5 o 6 para llevarte el regalo. Suma el ruido de la casa.' },
    grab: { name: 'Agarrar', about: 'Siempre funciona. Suma el ruido de la casa y 2 más.' },
    hide: { name: 'Esconderse', about: 'No te llevas nada. La sospecha baja 2.' },
    suit: { name: 'Traje de Santa', about: 'Llévate un regalo sin levantar sospecha.' },
    sack: { name: 'Saco Doble', about: 'Llévate dos regalos a la vez. Suma los dos ruidos y 2 más.' },
  },
  wheelNames,
  wheelLines,
  onlyOne: (find) => `${find}, pero solo puedes llevar uno.`,
  moves: {
    sneak: (house) => `Colarse en la casa ${house}`,
    grab: (house) => `Agarrar en la casa ${house}`,
    suit: (house) => `Usar el Traje de Santa en la casa ${house}`,
    sack: (first, second) => `Usar el Saco Doble en las casas ${first} y ${second}`,
  },
  deeds: {
    sneak: (house, roll) => `¡Sacas un ${roll} y sales de puntillas de la casa ${house} con el regalo!`,
    miss: (house, roll) => [
      `Sacas un ${roll}. La ventana de la casa ${house} no abre. ¡Sin regalo!`,
      `Sacas un ${roll}. Un gato vigila la casa ${house}. ¡Sin regalo!`,
      `Sacas un ${roll}. No cabes por la chimenea de la casa ${house}. ¡Sin regalo!`,
    ],
    grab: (house) => `¡Entras corriendo en la casa ${house} y agarras el regalo!`,
    suit: (house) => `¡Jo, jo, jo! Sales paseando de la casa ${house} con el regalo.`,
    sack: (first, second) => `¡Metes en el saco los regalos de las casas ${first} y ${second}!`,
    hide: ['Te escondes tras un muñeco de nieve.', 'Finges ser un muñeco de nieve.', 'Te escondes y aguantas la risa.'],
  },
  rolls: { hit: (roll) => `sale ${roll}, funciona`, miss: (roll) => `sale ${roll}, falla` },
  meter: {
    stays: (at) => `La sospecha sigue en ${at}.`,
    up: (to) => `La sospecha sube a ${to}.`,
    upBy: (cost, to) => `La sospecha sube ${cost}, hasta ${to}.`,
    down: (to) => `La sospecha baja a ${to}.`,
  },
  odds: {
    sure: { works: 'Siempre funciona.', caught: '¡Te atraparían!' },
    roll: { works: `Funciona ${SNEAK_FACES} de cada ${DIE_FACES} veces.`, caught: '¡Si funciona, te atrapan!' },
  },
  houses: {
    empty: (house) => `La casa ${house} está vacía.`,
    dark: (house, noise) => `La casa ${house} tiene un regalo. Ruido ${noise}.`,
    lit: (house, noise) => `La casa ${house} tiene un regalo. Ruido ${noise}, con la luz encendida.`,
  },
  noHaul: 'Robado: nada todavía.',
  haul: (houses) =>
    format.plural(houses.length, {
      one: `Robado: el regalo de la casa ${houses[0]}.`,
      other: `Robado: los regalos de las casas ${format.list(houses.map(String))}.`,
    }),
  endings: {
    stolen: {
      news: 'Ese era el último regalo. ¡Te escapaste!',
      title: '¡Robaste la Navidad!',
      line: (presents, turns) =>
        `Te llevaste los ${presents} regalos y te ${format.plural(turns, { one: 'sobró # turno', other: 'sobraron # turnos' })}.`,
    },
    caught: {
      news: `¡Te atraparon! ${cast.Townsfolk} están bien despiertos.`,
      title: '¡Te atraparon!',
      line: (presents) => `${cast.Townsfolk} te encontraron con ${format.plural(presents, PRESENTS)}.`,
    },
    dawn: {
      news: 'Salió el sol. ¡No te quedan turnos!',
      title: '¡Amaneció!',
      line: (presents) => `Se acabaron los turnos y tenías ${format.plural(presents, PRESENTS)}.`,
    },
  },
  justInTime: (presents) => `Te llevaste los ${presents} regalos justo a tiempo.`,
  christmas: { saved: 'La Navidad se salvó.', lost: 'La Navidad no se salvó.' },
  status: ({ turn, turnsLeft, suspicion }) => [
    `Turno ${turn} de ${TURNS}.`,
    format.plural(turnsLeft, { one: 'Queda # turno.', other: 'Quedan # turnos.' }),
    `La sospecha está en ${suspicion}. Te atrapan en ${CAUGHT_AT}.`,
  ],
  screen: {
    turn: (turn) => `Turno ${turn} de ${TURNS}`,
    turnsLeft: (count) => format.plural(count, { one: 'Queda #', other: 'Quedan #' }),
    light: (noise) => `Luz +${noise}`,
    sack: (count) => `Robados: ${count}`,
    suspicion: (value) => `Sospecha ${value}`,
    limit: `${CAUGHT_AT} = te atrapan`,
    always: 'Siempre',
    makes: (total) => `llega a ${total}`,
    caught: '¡Te atrapan!',
    mindTheWheel: '¡Ojo, la ruleta!',
    wheelRisk: (slices) => `Luego la ruleta te atrapa ${slices} de cada ${WHEEL.length} veces.`,
    teach: { house: 'Elige una casa.', action: '¡El ruido despierta!' },
    whyMissed: `Colarse pide 3, 4, 5 o 6. Falla ${DIE_FACES - SNEAK_FACES} de cada ${DIE_FACES} veces. Es cosa de suerte.`,
    needHouse: 'Primero elige una casa.',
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
  },
});
