import type { Catalogue } from '../../../../text/format.ts';
import { ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import { oneOf } from '../../rules/telling.ts';
import type { GuardRoundWords } from '../en/guard-round.ts';
import { cast } from './cast.ts';

// "Pista" is the Hint button, so the Clue is a magnifying glass.
const powerUps: GuardRoundWords['powerUps'] = {
  clue: { name: 'Lupa', about: 'Señala una casa. Sabrás si va allí, a un número menor o a uno mayor.' },
  'double-block': { name: 'Barrera Doble', about: 'Bloquea dos casas a la vez.' },
};

const moveName: GuardRoundWords['move'] = (move) => {
  if (move.type === 'clue') return `Usar la Lupa en la casa ${move.house}`;
  if (move.type === 'take') return `Tomar la ${powerUps[move.powerUp].name}`;
  const [first, second] = move.houses;
  return second ? `Bloquear las casas ${first} y ${second}` : `Bloquear la casa ${first}`;
};

const gift: GuardRoundWords['gift'] = ({ powerUp, alreadyHeld }) => {
  const { name } = powerUps[powerUp];
  return alreadyHeld
    ? `${cast.Neighbor} te trae una ${name}, pero solo puedes llevar una.`
    : `¡Sorpresa! ${cast.Neighbor} te trae una ${name}.`;
};

const clue: GuardRoundWords['clue'] = ({ house, answer }) =>
  ({
    here: `La Lupa dice: ¡aquí! Va a la casa ${house}.`,
    lower: `La Lupa dice: ¡menor! Va a una casa con un número menor que ${house}.`,
    higher: `La Lupa dice: ¡mayor! Va a una casa con un número mayor que ${house}.`,
  })[answer];

const blocked: GuardRoundWords['blocked'] = ({ stopped, target, round, footprint }) => {
  const stops: [string, ...string[]] = [
    `¡Lo paraste en la casa ${target}! Dice que solo venía a revisar la chimenea.`,
    `¡Lo paraste en la casa ${target}! Rebota y cae en la nieve.`,
    `¡Lo paraste en la casa ${target}! Finge que canta villancicos.`,
    `¡Lo paraste en la casa ${target}! Se va gruñendo y ${cast.dog} mueve la cola.`,
  ];
  const misses: [string, ...string[]] = [
    `Se cuela en la casa ${target} y se lleva un regalo. Y una galleta.`,
    `Se lleva un regalo de la casa ${target}. Hasta se limpia los pies.`,
    `Sale de puntillas de la casa ${target} con un regalo en la cabeza.`,
    `Se lleva un regalo de la casa ${target}. ¡Ja! Solo son calcetines.`,
  ];
  return oneOf(stopped ? stops : misses, round + target + footprint);
};

const luck: GuardRoundWords['luck'] = ({ stopped, covered, possible }) => {
  if (stopped && 4 * covered <= possible)
    return [`¡Qué suerte! Eso solo funciona ${covered} de cada ${possible} veces.`];
  return !stopped && 2 * covered > possible ? [`¡Mala suerte! Eso funciona ${covered} de cada ${possible} veces.`] : [];
};

export const guardRound: Catalogue<GuardRoundWords> = (format) => ({
  powerUps,
  move: moveName,
  preview({ covered, possible }) {
    if (covered === 0) return 'Así no puedes pararlo.';
    return covered === possible ? 'Así lo paras seguro.' : `Así lo paras ${covered} de cada ${possible} veces.`;
  },
  house: (number, footprints, ruledOut) =>
    `La casa ${number} tiene ${format.plural(footprints, { one: '# huella', other: '# huellas' })}.${ruledOut ? ' La Lupa la descarta.' : ''}`,
  status: ({ round, stops }) => [
    `Ronda ${round} de ${ROUNDS}.`,
    stops >= STOPS_TO_WIN
      ? `Llevas ${stops} paradas. ¡Eso salva la Navidad!`
      : `Llevas ${stops} de las ${STOPS_TO_WIN} paradas que necesitas.`,
  ],
  reward: '¡Ganaste un poder!',
  gift,
  clue,
  blocked,
  luck,
  event(event) {
    switch (event.type) {
      case 'clue-answered':
        return [clue(event)];
      case 'blocked':
        return [blocked(event), ...luck(event)];
      case 'took':
        return [`Tomas la ${powerUps[event.powerUp].name}.`];
      case 'round-began':
        return event.gift ? [gift(event.gift)] : [];
      case 'ended':
        return ['Salió el sol. ¡Terminó tu guardia!'];
      default:
        return [];
    }
  },
  log: ({ houses, covered, possible, stopped, target }) =>
    `${moveName({ type: 'block', houses })}: ${covered} de ${possible}. ${stopped ? '¡Lo paraste!' : `Fue a la casa ${target}.`}`,
});
