import type { Catalogue } from '../../../../text/format.ts';
import { ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import type { GuardSentences } from '../en/guard.ts';
import { cast } from './cast.ts';
import { words as shared } from './shared.ts';

export const words: Catalogue<GuardSentences> = (format) => ({
  ...shared(format),
  name: cast.watch,
  story: ['Sigue las huellas.', `¡Páralo ${STOPS_TO_WIN} veces!`],
  help: [
    `${cast.Thief} viene 10 veces. Páralo al menos 5.`,
    'En cada ronda hay 10 huellas. Él sigue una en secreto.',
    'Va a una casa con 4 huellas 4 de cada 10 veces.',
    'Bloquea una casa. Si va allí, lo paras y ganas un poder.',
    'La Lupa te dice si va a la casa que señalas, a un número menor o a uno mayor.',
    'La Barrera Doble bloquea dos casas.',
    'Puedes usar un poder en cada ronda.',
  ],
  refusals: {
    'no-such-house': 'En esta calle no hay una casa con ese número.',
    'same-house': 'La Barrera Doble necesita dos casas distintas.',
    'one-or-two-houses': 'Bloquea una casa, o dos con una Barrera Doble.',
    'no-clue': 'No tienes una Lupa. Páralo para ganar una.',
    'no-double-block': 'No tienes una Barrera Doble. Bloquea solo una casa.',
    'one-power-up-a-round': 'Ya usaste la Lupa en esta ronda. Ahora bloquea una casa.',
    'take-reward-first': 'Primero toma tu poder.',
    'no-reward': 'No hay ningún poder que tomar. Páralo para ganar uno.',
    'already-held': 'Ese poder ya lo tienes. Toma el otro.',
  },
  mistakes: {
    'unused-power-up': {
      name: 'Poder sin usar',
      child: '¡Usa tu poder! Si lo paras, ganas otro.',
      tip: 'Cuenten las huellas cubiertas con el poder y sin él. Recuerde que cada parada devuelve un poder.',
    },
    'unlikely-house': {
      name: 'Casa poco probable',
      child: 'Cada huella que él puede seguir es una oportunidad.',
      tip: 'Pida que diga la probabilidad de cada casa, como «4 de 10», antes de bloquear. Tras la Lupa, que cuente otra vez.',
    },
    'weaker-choice': {
      name: 'Jugada floja',
      child: 'Compara tus opciones. ¿Cuál lo para más veces?',
      tip: 'Prueben la Lupa en dos casas, en papel. Sumen el mayor montón de antes, el de esa casa y el mayor de después.',
    },
  },
  levels: (count) => format.plural(count, { one: '# parada', other: '# paradas' }),
  nudges: {
    count: 'Cuenta las huellas. Él sigue solo una. ¿Qué casa tiene más?',
    'after-clue': 'Olvida las casas que la Lupa descarta. De las que quedan, ¿cuál tiene más huellas?',
    keep: 'Cuenta las huellas. ¿Un poder ayudaría mucho ahora, o más en otra ronda?',
    clue: 'La Lupa parte la calle en tres. ¿Dónde puedes señalar para separar los montones grandes de huellas?',
    'double-block': '¿Cuántas huellas puedes cubrir con una casa? ¿Y con dos?',
    take: 'Piensa en las próximas rondas. ¿Qué poder lo parará más veces?',
  },
  // "Pista" is the Hint button, so the Clue is a magnifying glass.
  powerUps: {
    clue: { name: 'Lupa', about: 'Señala una casa. Sabrás si va allí, a un número menor o a uno mayor.' },
    'double-block': { name: 'Barrera Doble', about: 'Bloquea dos casas a la vez.' },
  },
  blocks: {
    stopped: (target) => [
      `¡Lo paraste en la casa ${target}! Dice que solo venía a revisar la chimenea.`,
      `¡Lo paraste en la casa ${target}! Rebota y cae en la nieve.`,
      `¡Lo paraste en la casa ${target}! Finge que canta villancicos.`,
      `¡Lo paraste en la casa ${target}! Se va gruñendo y ${cast.dog} mueve la cola.`,
    ],
    missed: (target) => [
      `Se cuela en la casa ${target} y se lleva un regalo. Y una galleta.`,
      `Se lleva un regalo de la casa ${target}. Hasta se limpia los pies.`,
      `Sale de puntillas de la casa ${target} con un regalo en la cabeza.`,
      `Se lleva un regalo de la casa ${target}. ¡Ja! Solo son calcetines.`,
    ],
  },
  moves: {
    block: (house) => `Bloquear la casa ${house}`,
    double: (first, second) => `Bloquear las casas ${first} y ${second}`,
    clue: (house) => `Usar la Lupa en la casa ${house}`,
    take: (powerUp) => `Tomar la ${powerUp}`,
  },
  gifts: {
    new: (powerUp) => `¡Sorpresa! ${cast.Neighbor} te trae una ${powerUp}.`,
    held: (powerUp) => `${cast.Neighbor} te trae una ${powerUp}, pero solo puedes llevar una.`,
  },
  clues: {
    here: (house) => `La Lupa dice: ¡aquí! Va a la casa ${house}.`,
    lower: (house) => `La Lupa dice: ¡menor! Va a una casa con un número menor que ${house}.`,
    higher: (house) => `La Lupa dice: ¡mayor! Va a una casa con un número mayor que ${house}.`,
  },
  odds: {
    never: 'Así no puedes pararlo.',
    sure: 'Así lo paras seguro.',
    some: (count, of) => `Así lo paras ${count} de cada ${of} veces.`,
  },
  lucky: (count, of) => `¡Qué suerte! Eso solo funciona ${count} de cada ${of} veces.`,
  unlucky: (count, of) => `¡Mala suerte! Eso funciona ${count} de cada ${of} veces.`,
  prints: (house, count) => `La casa ${house} tiene ${format.plural(count, { one: '# huella', other: '# huellas' })}.`,
  ruledOut: 'La Lupa la descarta.',
  stopsSoFar: {
    enough: (stops) => `Llevas ${stops} paradas. ¡Eso salva la Navidad!`,
    short: (stops) => `Llevas ${stops} de las ${STOPS_TO_WIN} paradas que necesitas.`,
  },
  reward: '¡Ganaste un poder!',
  took: (powerUp) => `Tomas la ${powerUp}.`,
  stoppedHim: '¡Lo paraste!',
  wentTo: (house) => `Fue a la casa ${house}.`,
  sunrise: 'Salió el sol. ¡Terminó tu guardia!',
  tally: (stops) => `Lo paraste en ${stops} de las ${ROUNDS} rondas.`,
  endings: {
    saved: { title: '¡La Navidad se salvó!', line: `¡${cast.Townsfolk} te aplauden!` },
    lost: { title: 'La Navidad no se salvó', line: `Necesitabas ${STOPS_TO_WIN}.` },
  },
  screen: {
    round: (round) => `Ronda ${round} de ${ROUNDS}`,
    stops: (stops) => `Paradas: ${stops}`,
    toGo: (count) => `${count} más y salvas la Navidad`,
    safe: '¡La Navidad está a salvo!',
    tooLate: '¡Salva los regalos que puedas!',
    prompt: '¿Adónde irá?',
    roundsLeft: (count) => format.plural(count, { one: '¡Última ronda!', other: '¡Quedan # rondas!' }),
    stakes: { 'must-stop': '¡Tienes que pararlo ya!', 'one-more': '¡Una parada más salva la Navidad!' },
    whyMissed: (covered, of) => `Bloqueaste ${covered} de las ${of} huellas. Él siguió una que no bloqueaste.`,
    halfBlock: (house) => `Bloquear las casas ${house} y …`,
    reminder: (powerUp) => `Puedes usar tu ${powerUp}.`,
    afterClue: 'Ahora bloquea una casa.',
    ask: (house) => `Casa ${house}`,
    putBack: 'Guardarla',
    answers: { lower: '¡Menor!', higher: '¡Mayor!', here: '¡Aquí!' },
    cries: { stopped: '¡Uf!', missed: '¡Ji, ji!' },
    bestStops: (stops) => `Más paradas en una noche: ${stops} de ${ROUNDS}`,
    endings: { saved: 'Navidad salvada', lost: 'Navidad perdida' },
  },
});
