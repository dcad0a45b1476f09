import { pairsOf, sum } from '../street.ts';
import type { ClueAnswer, GuardAction, GuardPowerUp, GuardReason, GuardView } from './types.ts';

export const ROUNDS: number = 10;
export const STOPS_TO_WIN: number = 5;
export const FOOTPRINTS: number = 10;
/** One round in this many opens with a gift. */
export const GIFT_ODDS: number = 4;
export const POWER_UPS: readonly GuardPowerUp[] = ['clue', 'double-block'];

type Tracks = Pick<GuardView, 'footprints' | 'clue'>;

export function isOver(view: GuardView): boolean {
  return view.stopped.length === ROUNDS;
}

export function clueAnswer(asked: number, target: number): ClueAnswer {
  if (target === asked) return 'here';
  return target < asked ? 'lower' : 'higher';
}

/** For each house, the footprints that he could still be following: none where the clue rules it out. */
export function possibleFootprints({ footprints, clue }: Tracks): number[] {
  return footprints.map((count, index) => (!clue || clueAnswer(clue.house, index + 1) === clue.answer ? count : 0));
}

/** Blocking these houses stops him `covered` times in `possible`. */
export function blockChance(tracks: Tracks, houses: readonly number[]): { covered: number; possible: number } {
  const counts = possibleFootprints(tracks);
  return { covered: sum(houses.map((house) => counts[house - 1] ?? 0)), possible: sum(counts) };
}

/** How many of the 10 footprints lead to a stop, if the clue is asked here and the likeliest house is then blocked. */
export function clueCovers(footprints: readonly number[], house: number): number {
  let lower = 0;
  let higher = 0;
  for (let index = 0; index < footprints.length; index++) {
    const count = footprints[index] as number;
    if (index + 1 < house) lower = Math.max(lower, count);
    if (index + 1 > house) higher = Math.max(higher, count);
  }
  return lower + (footprints[house - 1] ?? 0) + higher;
}

export function powerUpSpent(action: GuardAction): GuardPowerUp | undefined {
  if (action.type === 'clue') return 'clue';
  return action.type === 'block' && action.houses.length === 2 ? 'double-block' : undefined;
}

export function whyRefused(view: GuardView, action: GuardAction): GuardReason | undefined {
  if (action.type === 'take') {
    if (view.phase !== 'reward') return 'no-reward';
    return view.powerUps.includes(action.powerUp) ? 'already-held' : undefined;
  }
  if (view.phase === 'reward') return 'take-reward-first';
  const houses = action.type === 'clue' ? [action.house] : action.houses;
  if (houses.length < 1 || houses.length > 2) return 'one-or-two-houses';
  if (houses.some((house) => !Number.isInteger(house) || house < 1 || house > view.footprints.length)) {
    return 'no-such-house';
  }
  if (houses[0] === houses[1]) return 'same-house';
  const spent = powerUpSpent(action);
  if (spent && view.clue) return 'one-power-up-a-round';
  return spent && !view.powerUps.includes(spent) ? `no-${spent}` : undefined;
}

/** Plain blocks come first, so that a tie never spends a power-up for nothing. */
export function legalActions(view: GuardView): GuardAction[] {
  if (isOver(view)) return [];
  const houses = view.footprints.map((_, index) => index + 1);
  const actions = [
    ...houses.map((house): GuardAction => ({ type: 'block', houses: [house] })),
    ...houses.map((house): GuardAction => ({ type: 'clue', house })),
    ...pairsOf(houses).map((pair): GuardAction => ({ type: 'block', houses: pair })),
    ...POWER_UPS.map((powerUp): GuardAction => ({ type: 'take', powerUp })),
  ];
  return actions.filter((action) => !whyRefused(view, action));
}

/** The houses that a move points at. */
export function housesNamed(action: GuardAction): number[] {
  if (action.type === 'take') return [];
  return action.type === 'clue' ? [action.house] : action.houses;
}
