import type { Catalogue } from '../../../../text/format.ts';
import { CAUGHT_AT, DIE_FACES, noiseOf, TURNS } from '../../rules/heist/actions.ts';
import { oneOf } from '../../rules/telling.ts';
import type { HeistTurnWords } from '../en/heist-turn.ts';
import { cast } from './cast.ts';
import { wheelLine, wheelNames } from './wheel.ts';

const actions: HeistTurnWords['actions'] = {
  sneak: { name: 'Colarse', about: 'Saca 3, 4, 5 o 6 para llevarte el regalo. Suma el ruido de la casa.' },
  grab: { name: 'Agarrar', about: 'Siempre funciona. Suma el ruido de la casa y 2 más.' },
  hide: { name: 'Esconderse', about: 'No te llevas nada. La sospecha baja 2.' },
  suit: { name: 'Traje de Santa', about: 'Llévate un regalo sin levantar sospecha.' },
  sack: { name: 'Saco Doble', about: 'Llévate dos regalos a la vez. Suma los dos ruidos y 2 más.' },
};

const endings = {
  stolen: 'Ese era el último regalo. ¡Te escapaste!',
  caught: `¡Te atraparon! ${cast.Townsfolk} están bien despiertos.`,
  dawn: 'Salió el sol. ¡No te quedan turnos!',
};

const moveName: HeistTurnWords['move'] = (move) => {
  switch (move.type) {
    case 'sneak':
      return `Colarse en la casa ${move.house}`;
    case 'grab':
      return `Agarrar en la casa ${move.house}`;
    case 'suit':
      return `Usar el Traje de Santa en la casa ${move.house}`;
    case 'sack':
      return `Usar el Saco Doble en las casas ${move.houses[0]} y ${move.houses[1]}`;
    case 'hide':
      return 'Esconderse';
  }
};

const acted: HeistTurnWords['acted'] = ({ move, roll = 0, taken, turn }) => {
  switch (move.type) {
    case 'sneak':
      return taken.length
        ? `¡Sacas un ${roll} y sales de puntillas de la casa ${move.house} con el regalo!`
        : oneOf(
            [
              `Sacas un ${roll}. La ventana de la casa ${move.house} no abre. ¡Sin regalo!`,
              `Sacas un ${roll}. Un gato vigila la casa ${move.house}. ¡Sin regalo!`,
              `Sacas un ${roll}. No cabes por la chimenea de la casa ${move.house}. ¡Sin regalo!`,
            ],
            turn + move.house,
          );
    case 'grab':
      return `¡Entras corriendo en la casa ${move.house} y agarras el regalo!`;
    case 'suit':
      return `¡Jo, jo, jo! Sales paseando de la casa ${move.house} con el regalo.`;
    case 'sack':
      return `¡Metes en el saco los regalos de las casas ${move.houses[0]} y ${move.houses[1]}!`;
    case 'hide':
      return oneOf(
        [
          'Te escondes tras un muñeco de nieve.',
          'Te escondes y finges ser un muñeco de nieve.',
          'Te escondes y aguantas la risa.',
        ],
        turn,
      );
  }
};

const meter: HeistTurnWords['meter'] = ({ before, after }) => {
  if (after === before) return `La sospecha sigue en ${after}.`;
  return after > before ? `La sospecha sube a ${after}.` : `La sospecha baja a ${after}.`;
};

export const heistTurn: Catalogue<HeistTurnWords> = (format) => ({
  actions,
  move: moveName,
  preview({ move, faces, cost, suspicion, caught }) {
    const sure = faces === DIE_FACES;
    const chance = sure ? 'Siempre funciona.' : `Funciona ${faces} de cada ${DIE_FACES} veces.`;
    if (caught) return `${chance} ${sure ? '¡Te atraparían!' : '¡Si funciona, te atrapan!'}`;
    const change =
      cost > 0
        ? `La sospecha sube ${cost}, hasta ${suspicion}.`
        : meter({ before: suspicion - cost, after: suspicion });
    return move.type === 'hide' ? change : `${chance} ${change}`;
  },
  house(number, house) {
    if (!house.present) return `La casa ${number} está vacía.`;
    return `La casa ${number} tiene un regalo. Ruido ${noiseOf(house)}${house.lit ? ', con la luz encendida' : ''}.`;
  },
  status: ({ turn, turnsLeft, suspicion }) => [
    `Turno ${turn} de ${TURNS}.`,
    format.plural(turnsLeft, { one: 'Queda # turno.', other: 'Quedan # turnos.' }),
    `La sospecha está en ${suspicion}. Te atrapan en ${CAUGHT_AT}.`,
  ],
  stolen: (houses) =>
    houses.length
      ? format.plural(houses.length, {
          one: `Robado: el regalo de la casa ${houses[0]}.`,
          other: `Robado: los regalos de las casas ${format.list(houses.map(String))}.`,
        })
      : 'Robado: nada todavía.',
  wheelNames,
  acted,
  spun: wheelLine,
  meter,
  event(event) {
    if (event.type === 'acted') return [acted(event), meter(event.suspicion)];
    if (event.type === 'spun') return [wheelLine(event), meter(event.suspicion)];
    return event.type === 'ended' ? [endings[event.ending]] : [];
  },
  log(action, wheel) {
    const rolled = action.roll ? `: sale ${action.roll}, ${action.taken.length ? 'funciona' : 'falla'}` : '';
    const spun = wheel ? ` ${wheelNames[wheel.event]}.` : '';
    return `${moveName(action.move)}${rolled}.${spun} Sospecha ${(wheel ?? action).suspicion.after}.`;
  },
});
