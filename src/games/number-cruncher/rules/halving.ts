import type { Coaching } from '../../../engine/game.ts';
import type { Bounds, Guess, Mistake } from './types.ts';

const NEAR_AN_END = 2;
const TOO_MANY_TO_COUNT = 12;

export function sizeOf({ low, high }: Bounds): number {
  return high - low + 1;
}

export function middleOf({ low, high }: Bounds): number {
  return Math.floor((low + high) / 2);
}

/** What is left once a guess is answered. A guess that was already ruled out leaves the bounds as they were. */
export function narrow({ low, high }: Bounds, { value, answer }: Guess): Bounds {
  if (answer === 'correct') return { low: value, high: value };
  return answer === 'too-low' ? { low: Math.max(low, value + 1), high } : { low, high: Math.min(high, value - 1) };
}

export function judge(value: number, secret: number): Guess {
  if (value === secret) return { value, answer: 'correct' };
  return { value, answer: value < secret ? 'too-low' : 'too-high' };
}

/** The guesses that always picking the middle takes to find this secret. */
export function halvingTries(max: number, secret: number): number {
  let bounds = { low: 1, high: max };
  for (let tries = 1; ; tries++) {
    const guess = judge(middleOf(bounds), secret);
    if (guess.answer === 'correct') return tries;
    bounds = narrow(bounds, guess);
  }
}

/** The most that halving takes, whatever the secret: one guess for each binary digit of `max`. */
export function mostHalvingTries(max: number): number {
  return max.toString(2).length;
}

/** Judges a guess by what the player knew before it, never by its answer. */
export function coach(value: number, bounds: Bounds, previous: Guess | undefined): Coaching<Mistake> {
  if (previous && judge(previous.value, value).answer !== previous.answer) {
    return { type: 'coaching', mistake: 'ignored-arrow', skill: 0 };
  }
  const shorterSide = Math.min(value - bounds.low, bounds.high - value);
  if (shorterSide < 0) return { type: 'coaching', mistake: 'ruled-out', skill: 0 };
  const evenSplit = middleOf(bounds) - bounds.low;
  // With one or two numbers left, no guess is better than another.
  if (evenSplit === 0) return { type: 'coaching' };
  const skill = shorterSide / evenSplit;
  const countingOn = shorterSide <= NEAR_AN_END && sizeOf(bounds) >= TOO_MANY_TO_COUNT;
  return countingOn ? { type: 'coaching', mistake: 'counting-on', skill } : { type: 'coaching', skill };
}
