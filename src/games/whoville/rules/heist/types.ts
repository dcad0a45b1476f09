import type { Choice, Hint } from '../choices.ts';
import type { StreetOptions } from '../street.ts';
import type { WheelEvent } from './wheel.ts';

export type HeistPowerUp = 'suit' | 'sack';
export type HeistEnding = 'stolen' | 'caught' | 'dawn';
export type HeistMistake = 'unused-power-up' | 'too-risky' | 'too-careful' | 'weaker-choice';
export type HeistReason = 'no-such-house' | 'empty-house' | 'same-house' | 'no-suit' | 'no-sack';

/** A move that uses up a turn. Houses are numbered from 1. */
export type HeistAction =
  { type: 'sneak' | 'grab' | 'suit'; house: number } | { type: 'sack'; houses: [number, number] } | { type: 'hide' };

export interface House {
  /** Without the light's 2. */
  noise: number;
  present: boolean;
  lit: boolean;
}

/** All that the chance of winning depends on. */
export interface Position {
  houses: House[];
  /** Can pass 10 when he is caught. */
  suspicion: number;
  turnsLeft: number;
  powerUps: HeistPowerUp[];
}

export interface HeistView extends Position {
  /** From 1. After the end, the last turn played. */
  turn: number;
  /** House numbers, in the order their presents were taken. */
  stolen: number[];
  score: number;
}

/** The meter on either side of an event. */
interface Meter {
  before: number;
  after: number;
}

export interface ActedEvent {
  type: 'acted';
  turn: number;
  move: HeistAction;
  /** The die's face, for a sneak. */
  roll?: number;
  /** The houses whose presents he took. */
  taken: number[];
  suspicion: Meter;
}

export interface SpunEvent {
  type: 'spun';
  turn: number;
  /** Where the wheel stopped, from 0 to 19. */
  slice: number;
  event: WheelEvent;
  /** The house whose light turned on. */
  house?: number;
  /** Set when he found a power-up that he holds already. */
  alreadyHeld?: true;
  suspicion: Meter;
}

/** A turn gives `acted`, `spun` unless the action ended the night, `ended` if it is over, then `coaching`. */
export type HeistEvent =
  | ActedEvent
  | SpunEvent
  | { type: 'ended'; ending: HeistEnding }
  | Choice<HeistAction, HeistMistake>
  | Hint<HeistAction>;

export interface HeistTypes {
  id: 'grinch-heist';
  options: StreetOptions;
  move: HeistAction | { type: 'hint' };
  /** The heist has no secrets. */
  state: HeistView;
  view: HeistView;
  event: HeistEvent;
  reason: HeistReason;
  mistake: HeistMistake;
  result: {
    outcome: 'won' | 'lost';
    ending: HeistEnding;
    christmasSaved: boolean;
    /** How many he took. */
    presents: number;
    turnsLeft: number;
  };
}
