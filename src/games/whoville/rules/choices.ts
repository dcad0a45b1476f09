import type { Coaching } from '../../../engine/game.ts';

/** Chances this close are the same chance, reached by sums in another order. */
const TIE = 1e-12;
/** A choice that gives away this much chance is a mistake. */
const MISTAKE = 0.05;
/** A choice that gives away this much shows no skill, however much worse another was. */
const BLUNDER = 0.2;
/** When the best and worst moves are closer than this, the choice measures nothing. */
const TRIVIAL = 0.01;

/** A move, and the exact chance of winning if play is perfect after it. */
export interface Odds<Move> {
  move: Move;
  winChance: number;
}

export interface Hint<Move> extends Odds<Move> {
  type: 'hint';
}

/** A choice, weighed before any die, wheel or footprint had its say. */
export interface Choice<Move, Mistake extends string> extends Coaching<Mistake> {
  best: Move;
  /** The chance of winning before the choice, which the best move keeps. */
  bestChance: number;
  /** The chance of winning once the choice was made. */
  chosenChance: number;
}

/** For a stable sort that puts the higher chance first and leaves ties as they were. */
export function higherFirst(a: number, b: number): number {
  return Math.abs(a - b) > TIE ? b - a : 0;
}

export function bestOf<Move>(ranked: readonly Odds<Move>[]): Odds<Move> {
  const [best] = ranked;
  if (!best) throw new Error('There is no move after the end');
  return { move: best.move, winChance: best.winChance };
}

/** Weighs a choice against every legal move, given best first. `nameMistake` is asked only about a mistake. */
export function weigh<Move, Mistake extends string>(
  ranked: readonly Odds<Move>[],
  chosenChance: number,
  nameMistake: (best: Move) => Mistake,
): Choice<Move, Mistake> {
  const { move: best, winChance: bestChance } = bestOf(ranked);
  const givenAway = Math.max(0, higherFirst(chosenChance, bestChance));
  const spread = bestChance - Math.min(...ranked.map((odds) => odds.winChance));
  return {
    type: 'coaching',
    ...(givenAway >= MISTAKE - TIE && { mistake: nameMistake(best) }),
    ...(spread >= TRIVIAL && { skill: Math.max(0, 1 - givenAway / Math.min(spread, BLUNDER)) }),
    best,
    bestChance,
    chosenChance: givenAway ? chosenChance : bestChance,
  };
}
