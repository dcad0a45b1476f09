import type { Format } from '../../../../text/format.ts';
import { CAUGHT_AT, DIE_FACES, noiseOf, type Preview, TURNS } from '../../rules/heist/actions.ts';
import type { ActedEvent, HeistAction, HeistEvent, HeistView, House, SpunEvent } from '../../rules/heist/types.ts';
import { oneOf } from '../../rules/telling.ts';
import { cast } from './cast.ts';
import { wheelLine, wheelNames } from './wheel.ts';

const actions: Record<HeistAction['type'], { name: string; about: string }> = {
  sneak: { name: 'Sneak', about: 'Roll 3, 4, 5 or 6 to take the present. It adds the house’s noise.' },
  grab: { name: 'Grab', about: 'It always works. It adds the house’s noise, and 2 more.' },
  hide: { name: 'Hide', about: 'Take nothing. Suspicion goes down by 2.' },
  suit: { name: 'Santa Suit', about: 'Take one present with no suspicion at all.' },
  sack: { name: 'Double Sack', about: 'Take two presents at once. It adds both noises, and 2 more.' },
};

const endings = {
  stolen: 'That was the last present. You got away!',
  caught: `Caught! ${cast.Townsfolk} are wide awake.`,
  dawn: 'The sun is up. You are out of turns!',
};

function moveName(move: HeistAction): string {
  switch (move.type) {
    case 'sneak':
      return `Sneak into house ${move.house}`;
    case 'grab':
      return `Grab at house ${move.house}`;
    case 'suit':
      return `Wear the Santa Suit at house ${move.house}`;
    case 'sack':
      return `Use the Double Sack at houses ${move.houses[0]} and ${move.houses[1]}`;
    case 'hide':
      return 'Hide';
  }
}

function acted({ move, roll = 0, taken, turn }: ActedEvent): string {
  switch (move.type) {
    case 'sneak':
      return taken.length
        ? `You roll a ${roll} and tiptoe out of house ${move.house} with the present!`
        : oneOf(
            [
              `You roll a ${roll}. The window of house ${move.house} is stuck. No present!`,
              `You roll a ${roll}. A cat is guarding house ${move.house}. No present!`,
              `You roll a ${roll}. You do not fit in the chimney of house ${move.house}. No present!`,
            ],
            turn + move.house,
          );
    case 'grab':
      return `You dash into house ${move.house} and grab the present!`;
    case 'suit':
      return `Ho, ho, ho! You stroll out of house ${move.house} with the present.`;
    case 'sack':
      return `You scoop up the presents from houses ${move.houses[0]} and ${move.houses[1]}!`;
    case 'hide':
      return oneOf(
        ['You hide behind a snowman.', 'You hide and pretend to be a snowman.', 'You hide and try not to giggle.'],
        turn,
      );
  }
}

function meter({ before, after }: SpunEvent['suspicion']): string {
  if (after === before) return `Suspicion stays at ${after}.`;
  return after > before ? `Suspicion goes up to ${after}.` : `Suspicion goes down to ${after}.`;
}

function preview({ move, faces, cost, suspicion, caught }: Preview): string {
  const sure = faces === DIE_FACES;
  const chance = sure ? 'It always works.' : `It works ${faces} times in ${DIE_FACES}.`;
  if (caught) return `${chance} ${sure ? 'You would be caught!' : 'If it works, you are caught!'}`;
  const change =
    cost > 0 ? `Suspicion goes up ${cost}, to ${suspicion}.` : meter({ before: suspicion - cost, after: suspicion });
  return move.type === 'hide' ? change : `${chance} ${change}`;
}

const catalogue = (format: Format) => ({
  actions,
  /** An action as an order, with no full stop. */
  move: moveName,
  /** An action's chance, its cost and any warning, before it is taken. */
  preview,
  house(number: number, house: House): string {
    if (!house.present) return `House ${number} is empty.`;
    return `House ${number} has a present. Noise ${noiseOf(house)}${house.lit ? ', with its light on' : ''}.`;
  },
  status: ({ turn, turnsLeft, suspicion }: HeistView): string[] => [
    `Turn ${turn} of ${TURNS}.`,
    format.plural(turnsLeft, { one: 'You have # turn left.', other: 'You have # turns left.' }),
    `Suspicion is ${suspicion}. You are caught at ${CAUGHT_AT}.`,
  ],
  stolen: (houses: readonly number[]): string =>
    houses.length
      ? format.plural(houses.length, {
          one: `Stolen: the present from house ${houses[0]}.`,
          other: `Stolen: the presents from houses ${format.list(houses.map(String))}.`,
        })
      : 'Stolen: nothing yet.',
  wheelNames,
  acted,
  spun: wheelLine,
  meter,
  /** All that an event has to say. Hints have their own words, and coaching waits for the review. */
  event(event: HeistEvent): string[] {
    if (event.type === 'acted') return [acted(event), meter(event.suspicion)];
    if (event.type === 'spun') return [wheelLine(event), meter(event.suspicion)];
    return event.type === 'ended' ? [endings[event.ending]] : [];
  },
  /** A turn in one short line, for the log. */
  log(action: ActedEvent, wheel: SpunEvent | undefined): string {
    const rolled = action.roll ? `: rolled ${action.roll}, ${action.taken.length ? 'got it' : 'missed'}` : '';
    const spun = wheel ? ` ${wheelNames[wheel.event]}.` : '';
    return `${moveName(action.move)}${rolled}.${spun} Suspicion ${(wheel ?? action).suspicion.after}.`;
  },
});

export type HeistTurnWords = ReturnType<typeof catalogue>;
export const heistTurn: (format: Format) => HeistTurnWords = catalogue;
