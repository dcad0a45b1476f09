import type { GenericSchema } from 'valibot';
import type { Streams } from './random.ts';
import type { Step } from './session.ts';

export type Difficulty = 'easy' | 'medium' | 'hard';
export const difficulties: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** The refusals that every game shares. */
export type CommonReason = 'invalid-move' | 'game-over' | 'too-many-hints';

/**
 * What a move showed of the player's thinking; the last event of such a move.
 * Coaching, progress pages and class reports read nothing else.
 */
export interface Coaching<Mistake extends string = string> {
  type: 'coaching';
  /** Absent when the move was sound. Bad luck is never a mistake. */
  mistake?: Mistake;
  /** From 0 to 1. Absent when the move measures nothing, such as a forced one. */
  skill?: number;
  /** The move was no mistake, and no success either: a free retry. */
  retry?: true;
}

/** The types that make up one game. All of them are plain JSON data. */
export interface GameTypes {
  id: string;
  options: { difficulty: Difficulty };
  move: { type: string };
  state: unknown;
  view: { score: number };
  event: { type: string };
  reason: string;
  mistake: string;
  result: { outcome: 'won' | 'lost' };
}

export type HintMove<T extends GameTypes> = T['move'] & { type: 'hint' };
export type HintEvent<T extends GameTypes> = T['event'] & { type: 'hint' };

export interface Refusal<Reason extends string> {
  reason: Reason;
}

export interface Change<T extends GameTypes> {
  state: T['state'];
  events: T['event'][];
}

/** One game's pure rules. No function here may change its arguments. */
export interface Game<T extends GameTypes = GameTypes> {
  id: T['id'];
  /** Goes up when the same seed and moves would give another game. */
  rules: number;
  /** Every released version before this one, for the runs that were saved under it. */
  earlier?: readonly Game<T>[];
  /** A strict object that fills in defaults. */
  options: GenericSchema<unknown, T['options']>;
  /** Checks a move's shape only: `play` and `hint` give the exact refusals. */
  move: GenericSchema<unknown, T['move']>;
  start(options: T['options'], streams: Streams): T['state'];
  play(
    state: T['state'],
    move: Exclude<T['move'], { type: 'hint' }>,
    streams: Streams,
    followsHint: boolean,
  ): Change<T> | Refusal<T['reason']>;
  /** Returns the work rather than its answer, so that a replay can count a hint without solving it. */
  hint(state: T['state'], move: Extract<T['move'], { type: 'hint' }>): (() => T['event']) | Refusal<T['reason']>;
  /** Whether a hint that was asked for ahead of this move has given away the next one too. */
  hintOutlasts?(move: T['move'], events: readonly T['event'][]): boolean;
  view(state: T['state']): T['view'];
  /** Undefined until the game ends. The engine adds the score and the hints. */
  result(state: T['state']): T['result'] | undefined;
  /** How many levels, rounds or nights the player has completed. */
  levels(state: T['state']): number;
  /**
   * For the class's wall: what a move answered, if it is an answer to something that others may be asked too. Equal
   * `asked` is one question, and equal `answer` is one heap of answers to it.
   */
  question?(step: Step<T>): { number: number; asked: unknown; answer: string } | undefined;
  /** What the high scores need beyond the difficulty and the score. */
  ranking?: {
    /** The level that ends a run, if one was chosen. Each such length of game has its own table. */
    lastLevel?(options: T['options']): number | undefined;
    /** Of two equal scores, the one with more stars ranks higher. */
    stars?(steps: readonly Step<T>[]): number;
  };
}

export function isCoaching(event: { type: string }): event is Coaching {
  return event.type === 'coaching';
}
