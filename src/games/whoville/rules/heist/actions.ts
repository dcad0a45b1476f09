import { pairsOf, sum } from '../street.ts';
import type { HeistAction, HeistEnding, HeistReason, House, Position } from './types.ts';
import { WHEEL, WHEEL_SUSPICION } from './wheel.ts';

export const TURNS: number = 10;
/** The suspicion at which he is caught. */
export const CAUGHT_AT: number = 10;
export const LIGHT_NOISE: number = 2;
/** What a grab or a Double Sack adds to the houses' own noise. */
export const HASTE_NOISE: number = 2;
export const HIDE_CALM: number = 2;
export const DIE_FACES: number = 6;
/** A sneak works on this many faces: the highest ones. */
export const SNEAK_FACES: number = 4;

/** What an action would do, before the wheel is spun. */
export interface Preview {
  move: HeistAction;
  /** It works on this many of the die's 6 faces. Only a sneak can fail, and then it changes nothing. */
  faces: number;
  /** What it adds to the meter if it works. Hiding takes away what there is to take. */
  cost: number;
  /** The meter if it works. */
  suspicion: number;
  /** Whether he is caught if it works. */
  caught: boolean;
}

/** A house's noise with its light counted. */
export function noiseOf(house: House): number {
  return house.noise + (house.lit ? LIGHT_NOISE : 0);
}

export function housesOf(action: HeistAction): number[] {
  if (action.type === 'hide') return [];
  return action.type === 'sack' ? [...action.houses] : [action.house];
}

export function housesWithPresents(houses: readonly House[]): number[] {
  return houses.flatMap((house, index) => (house.present ? [index + 1] : []));
}

export function endingOf({ houses, suspicion, turnsLeft }: Position): HeistEnding | undefined {
  if (suspicion >= CAUGHT_AT) return 'caught';
  if (!houses.some((house) => house.present)) return 'stolen';
  return turnsLeft === 0 ? 'dawn' : undefined;
}

export function whyRefused({ houses, powerUps }: Position, action: HeistAction): HeistReason | undefined {
  if ((action.type === 'suit' || action.type === 'sack') && !powerUps.includes(action.type)) return `no-${action.type}`;
  const numbers = housesOf(action);
  if (numbers.some((number) => !Number.isInteger(number) || !houses[number - 1])) return 'no-such-house';
  if (new Set(numbers).size < numbers.length) return 'same-house';
  return numbers.every((number) => houses[number - 1]?.present) ? undefined : 'empty-house';
}

/** In the order that settles ties, which ends the night soonest: suit, sack, grab, sneak, hide, then by house. */
export function legalActions(position: Position): HeistAction[] {
  if (endingOf(position)) return [];
  const full = housesWithPresents(position.houses);
  const atEachHouse = (type: 'suit' | 'grab' | 'sneak'): HeistAction[] => full.map((house) => ({ type, house }));
  const sacks = position.powerUps.includes('sack') ? pairsOf(full) : [];
  return [
    ...(position.powerUps.includes('suit') ? atEachHouse('suit') : []),
    ...sacks.map((houses): HeistAction => ({ type: 'sack', houses })),
    ...atEachHouse('grab'),
    ...atEachHouse('sneak'),
    { type: 'hide' },
  ];
}

export function preview(position: Position, move: HeistAction): Preview {
  const visited = housesOf(move);
  const noise = sum(position.houses.filter((_, index) => visited.includes(index + 1)).map(noiseOf));
  const added = { sneak: noise, grab: noise + HASTE_NOISE, sack: noise + HASTE_NOISE, suit: 0, hide: -HIDE_CALM };
  const suspicion = Math.max(0, position.suspicion + added[move.type]);
  return {
    move,
    faces: move.type === 'sneak' ? SNEAK_FACES : DIE_FACES,
    cost: suspicion - position.suspicion,
    suspicion,
    caught: suspicion >= CAUGHT_AT,
  };
}

/** The position between an action and the wheel: a turn is gone, and any light is out. */
export function afterAction(position: Position, action: HeistAction, works: boolean): Position {
  const taken = works ? housesOf(action) : [];
  return {
    houses: position.houses.map(({ noise, present }, index) => ({
      noise,
      present: present && !taken.includes(index + 1),
      lit: false,
    })),
    suspicion: works ? preview(position, action).suspicion : position.suspicion,
    turnsLeft: position.turnsLeft - 1,
    powerUps: position.powerUps.filter((powerUp) => powerUp !== action.type),
  };
}

/** If the action works, how many of the wheel's slices would then catch him. The last present ends the night first. */
export function catchingSlices(position: Position, action: HeistAction): number {
  const after = afterAction(position, action, true);
  const isSpun = endingOf(after) === undefined || endingOf(after) === 'dawn';
  return isSpun ? WHEEL.filter((event) => after.suspicion + WHEEL_SUSPICION[event] >= CAUGHT_AT).length : 0;
}
