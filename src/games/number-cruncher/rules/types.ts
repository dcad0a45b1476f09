import type { Coaching, Difficulty, GameTypes } from '../../../engine/game.ts';

export type Answer = 'too-low' | 'too-high' | 'correct';
export type Mistake = 'ignored-arrow' | 'ruled-out' | 'counting-on';

/** The numbers that the secret could still be, both ends included. */
export interface Bounds {
  low: number;
  high: number;
}

export interface Guess {
  value: number;
  answer: Answer;
}

export interface Track {
  guesses: Guess[];
}

export interface CruncherView extends Bounds {
  /** 1 for a run's first level, whatever its range. */
  level: number;
  max: number;
  tracks: Track[];
  /** The track in play, from 1. */
  track: number;
  /** The tries that each track of this level starts with. */
  tries: number;
  /** The track's own, without the bank. */
  triesLeft: number;
  /** Spares earned so far in this level. They join the bank when it ends. */
  earned: number;
  bank: number;
  score: number;
}

/** The draw that made a track's secret. */
export interface Draw {
  secret: number;
  /** The 1,000 numbers, in the order drawn. */
  numbers: number[];
  /** How often the secret is among them. */
  count: number;
  /** How many times all 1,000 numbers were thrown away for a tie. */
  redraws: number;
}

/** Comes before the answer to a guess that the bank paid for. */
interface SpareSpent {
  type: 'spare-spent';
  bank: number;
}

/** A wrong guess, with the bounds after it. */
export interface Missed extends Bounds {
  type: 'too-low' | 'too-high';
  value: number;
  /** How many numbers this guess newly ruled out. */
  ruledOut: number;
}

export interface TrackSolved extends Draw {
  type: 'track-solved';
  track: number;
  max: number;
  /** Guesses made, the right one too. */
  used: number;
  spares: number;
}

export interface SolvedTrack extends Track {
  secret: number;
  spares: number;
  /** The guesses that always picking the middle takes to find this secret. */
  halving: number;
}

export interface LevelComplete {
  type: 'level-complete';
  level: number;
  max: number;
  tracks: SolvedTrack[];
  earned: number;
  /** With the earned spares in it. */
  bank: number;
  bankPoints: number;
  bonusPoints: number;
  points: number;
  score: number;
  /** Absent when this level won the game. */
  nextMax?: number;
}

interface OutOfTries {
  type: 'out-of-tries';
  secret: number;
}

interface Hint {
  type: 'hint';
  guess: number;
}

export type CruncherEvent = SpareSpent | Missed | TrackSolved | LevelComplete | OutOfTries | Hint | Coaching<Mistake>;

export interface CruncherState {
  view: CruncherView;
  /** Of the track in play. */
  draw: Draw;
  levelsCompleted: number[];
  finishLine: number | undefined;
  outcome: 'won' | 'lost' | undefined;
}

export interface CruncherTypes extends GameTypes {
  id: 'number-cruncher';
  options: { difficulty: Difficulty; levels?: number | undefined };
  move: { type: 'guess'; value: number } | { type: 'hint' };
  state: CruncherState;
  view: CruncherView;
  event: CruncherEvent;
  reason: 'not-a-whole-number' | 'out-of-range' | 'already-guessed';
  mistake: Mistake;
  result: { outcome: 'won' | 'lost'; levelsCompleted: number[] };
}
