import type { Choice, Hint } from '../choices.ts';
import type { StreetOptions } from '../street.ts';

export type GuardPowerUp = 'clue' | 'double-block';
export type ClueAnswer = 'lower' | 'higher' | 'here';
export type GuardMistake = 'unused-power-up' | 'unlikely-house' | 'weaker-choice';
export type GuardReason =
  | 'no-such-house'
  | 'same-house'
  | 'one-or-two-houses'
  | 'no-clue'
  | 'no-double-block'
  | 'one-power-up-a-round'
  | 'take-reward-first'
  | 'no-reward'
  | 'already-held';

/** Houses are numbered from 1. Blocking two spends a Double Block. */
export type GuardAction =
  { type: 'block'; houses: number[] } | { type: 'clue'; house: number } | { type: 'take'; powerUp: GuardPowerUp };

export interface Clue {
  house: number;
  answer: ClueAnswer;
}

export interface Gift {
  powerUp: GuardPowerUp;
  alreadyHeld: boolean;
}

export interface GuardView {
  /** From 1. */
  round: number;
  phase: 'block' | 'reward';
  /** The gift that opened this round, if one did. */
  gift?: Gift;
  /** A count for each house. */
  footprints: number[];
  /** Once asked this round. */
  clue?: Clue;
  stops: number;
  /** For each round played, whether he was stopped. */
  stopped: boolean[];
  powerUps: GuardPowerUp[];
  score: number;
}

/** The footprint that he follows: its house, and which of that house's it is, from 0. */
export interface Trail {
  target: number;
  footprint: number;
}

export interface GuardState {
  view: GuardView;
  trail: Trail;
}

export interface BlockedEvent extends Trail {
  type: 'blocked';
  round: number;
  houses: number[];
  stopped: boolean;
  /** The block covered `covered` of the `possible` footprints that he could have been following. */
  covered: number;
  possible: number;
  /** Stops so far, with this one. */
  stops: number;
}

interface RoundEvent {
  type: 'round-began';
  round: number;
  gift?: Gift;
  footprints: number[];
}

/** A move gives `clue-answered`, `blocked` or `took`; `round-began` or `ended` if it closed the round; `coaching`. */
export type GuardEvent =
  | ({ type: 'clue-answered' } & Clue)
  | BlockedEvent
  | { type: 'took'; powerUp: GuardPowerUp }
  | RoundEvent
  | { type: 'ended'; christmasSaved: boolean }
  | Choice<GuardAction, GuardMistake>
  | Hint<GuardAction>;

export interface GuardTypes {
  id: 'whoville-guard';
  options: StreetOptions;
  move: GuardAction | { type: 'hint' };
  state: GuardState;
  view: GuardView;
  event: GuardEvent;
  reason: GuardReason;
  mistake: GuardMistake;
  result: { outcome: 'won' | 'lost'; stops: number; christmasSaved: boolean };
}
