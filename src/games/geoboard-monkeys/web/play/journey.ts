import type { Trick } from '../art/tricks.tsx';
import type { Visitor } from '../art/visitors.tsx';
import type { Hour } from '../art/Weather.tsx';

export interface Stop {
  hour: Hour;
  visitor: Visitor;
  trick?: Trick;
}

/** The eleven rounds are one day. Each brings something new: the light, a creature, or the eagle's trick. */
const JOURNEY: readonly Stop[] = [
  { hour: 'dawn', visitor: 'hummingbird' },
  { hour: 'morning', visitor: 'toucan', trick: 'binoculars' },
  { hour: 'morning', visitor: 'toucan', trick: 'bush' },
  { hour: 'noon', visitor: 'sloth', trick: 'bait' },
  { hour: 'clouds', visitor: 'snail', trick: 'cloud' },
  { hour: 'rain', visitor: 'snail', trick: 'umbrella' },
  { hour: 'rain', visitor: 'frog', trick: 'umbrella' },
  { hour: 'rainbow', visitor: 'macaw', trick: 'net' },
  { hour: 'sunset', visitor: 'jaguarCub', trick: 'mask' },
  { hour: 'dusk', visitor: 'owl', trick: 'binoculars' },
  { hour: 'night', visitor: 'owl', trick: 'lantern' },
];

export const stopAt = (round: number): Stop => JOURNEY[round - 1] as Stop;
