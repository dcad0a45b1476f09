import type { Difficulty } from '../../../../engine/game.ts';
import type { Streams } from '../../../../engine/random.ts';
import {
  afterAction,
  CAUGHT_AT,
  DIE_FACES,
  endingOf,
  housesOf,
  housesWithPresents,
  SNEAK_FACES,
  TURNS,
} from './actions.ts';
import type { ActedEvent, HeistAction, HeistEvent, HeistView, Position, SpunEvent } from './types.ts';
import { WHEEL, WHEEL_FINDS, WHEEL_SUSPICION, type WheelEvent } from './wheel.ts';

const NOISES: Record<Difficulty, readonly number[]> = {
  easy: [1, 2, 2],
  medium: [0, 1, 1, 2, 2],
  hard: [0, 0, 0, 0, 1, 1, 2],
};

const POINTS = { present: 100, turnLeft: 50, calm: 10 };

export function nightfall(difficulty: Difficulty, streams: Streams): HeistView {
  const noises = streams('street').shuffle(NOISES[difficulty]);
  const houses = noises.map((noise) => ({ noise, present: true, lit: false }));
  return { houses, suspicion: 0, turnsLeft: TURNS, powerUps: [], turn: 1, stolen: [], score: 0 };
}

export function act(
  before: Position,
  move: HeistAction,
  turn: number,
  streams: Streams,
): { position: Position; acted: ActedEvent } {
  const roll = move.type === 'sneak' && streams(`turn ${turn} die`).int(1, DIE_FACES);
  const works = !roll || roll > DIE_FACES - SNEAK_FACES;
  const position = afterAction(before, move, works);
  const taken = works ? housesOf(move) : [];
  const suspicion = { before: before.suspicion, after: position.suspicion };
  return { position, acted: { type: 'acted', turn, move, ...(roll && { roll }), taken, suspicion } };
}

export function spin(position: Position, turn: number, streams: Streams): { position: Position; spun: SpunEvent } {
  const slice = streams(`turn ${turn} wheel`).int(0, WHEEL.length - 1);
  const event = WHEEL[slice] as WheelEvent;
  const house = event === 'light' && streams(`turn ${turn} light`).pick(housesWithPresents(position.houses));
  const found = WHEEL_FINDS[event];
  const alreadyHeld = found && position.powerUps.includes(found);
  const suspicion = Math.max(0, position.suspicion + WHEEL_SUSPICION[event]);
  return {
    position: {
      houses: position.houses.map((each, index) => ({ ...each, lit: index + 1 === house })),
      suspicion,
      turnsLeft: position.turnsLeft,
      powerUps: found && !alreadyHeld ? [...position.powerUps, found] : position.powerUps,
    },
    spun: {
      type: 'spun',
      turn,
      slice,
      event,
      ...(house && { house }),
      ...(alreadyHeld && { alreadyHeld }),
      suspicion: { before: position.suspicion, after: suspicion },
    },
  };
}

/** Plays a legal action, then the wheel. */
export function playTurn(
  view: HeistView,
  move: HeistAction,
  streams: Streams,
): { state: HeistView; events: HeistEvent[] } {
  const { turn } = view;
  let { position, acted } = act(view, move, turn, streams);
  const events: HeistEvent[] = [acted];
  let ending = endingOf(position);
  // The wheel is spun on the last turn too, and can still catch him before dawn.
  if (!ending || ending === 'dawn') {
    const wheel = spin(position, turn, streams);
    events.push(wheel.spun);
    position = wheel.position;
    ending = endingOf(position);
  }
  if (ending) events.push({ type: 'ended', ending });

  const stolen = [...view.stolen, ...acted.taken];
  const bonus = POINTS.turnLeft * position.turnsLeft + POINTS.calm * (CAUGHT_AT - position.suspicion);
  const score = POINTS.present * stolen.length + (ending === 'stolen' ? bonus : 0);
  return { state: { ...position, turn: ending ? turn : turn + 1, stolen, score }, events };
}
