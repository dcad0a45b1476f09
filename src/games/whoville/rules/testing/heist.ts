import { bestOf } from '../choices.ts';
import { housesWithPresents, legalActions, noiseOf } from '../heist/actions.ts';
import { rankActions } from '../heist/odds.ts';
import type { HeistAction, HeistTypes, HeistView, House, Position } from '../heist/types.ts';
import type { Bot } from './play.ts';

/** A night in progress. The street is written like `0 1* -`: a noise, a lit house, an empty house. */
export function heistAt(street: string, rest: Partial<HeistView> = {}): HeistView {
  const houses = street
    .split(' ')
    .map((house) => ({ noise: Number.parseInt(house, 10) || 0, present: house !== '-', lit: house.endsWith('*') }));
  const stolen = houses.flatMap((house, index) => (house.present ? [] : [index + 1]));
  const turnsLeft = rest.turnsLeft ?? 10;
  return { houses, suspicion: 0, turnsLeft, powerUps: [], turn: 11 - turnsLeft, stolen, score: 0, ...rest };
}

/** Counts the light, and a tie goes to the lit house. */
function quietest({ houses }: Position): number {
  const loudness = (number: number): number => {
    const house = houses[number - 1] as House;
    return noiseOf(house) - (house.lit ? 0.5 : 0);
  };
  return housesWithPresents(houses).reduce((best, number) => (loudness(number) < loudness(best) ? number : best));
}

export type HeistPolicy = 'best' | 'sneak' | 'grab' | 'any';

/** Each way to play gives the actions that it picks among evenly. */
export const heistPolicies: Record<HeistPolicy, (view: Position) => HeistAction[]> = {
  best: (view) => [bestOf(rankActions(view)).move],
  sneak: (view) => [{ type: 'sneak', house: quietest(view) }],
  grab: (view) => [{ type: 'grab', house: quietest(view) }],
  any: legalActions,
};

export function heistBot(policy: HeistPolicy): Bot<HeistTypes> {
  return (view, random) => random.pick(heistPolicies[policy](view));
}
