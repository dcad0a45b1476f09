import { isCoaching } from '../../../engine/game.ts';
import type { Step } from '../../../engine/session.ts';
import type { Choice } from './choices.ts';
import type { GuardTypes } from './guard/types.ts';
import { CAUGHT_AT } from './heist/actions.ts';
import type { HeistTypes } from './heist/types.ts';
import { sum } from './street.ts';

export type Role = HeistTypes | GuardTypes;
export type Action<T extends Role> = Exclude<T['move'], { type: 'hint' }>;

/** Small slips that give away this much chance in all are no longer good play. */
const CARELESS = 0.1;

/** In whole percentage points, and `before + choice + luck` is always `after`. A choice is never above 0. */
export interface Split {
  before: number;
  choice: number;
  luck: number;
  after: number;
}

export interface ReviewedMove<T extends Role> extends Split {
  /** The turn of a heist, or the round of a watch. */
  turn: number;
  move: Action<T>;
  best: Action<T>;
  /** The exact chance that it lost beside the best move, from 0 to 1. */
  givenAway: number;
  /** A `slip` costs too little to be a mistake. `settled` means that the night was already won or lost. */
  grade: 'best' | 'slip' | 'mistake' | 'settled';
  mistake?: T['mistake'];
  /** It was bound to fill the suspicion meter, whatever luck did. That is told ahead of its mistake. */
  fatal: boolean;
  events: T['event'][];
}

export interface ReviewedTurn<T extends Role> extends Split {
  turn: number;
  /** A round of the watch can have three: a clue, a block and a reward. */
  moves: ReviewedMove<T>[];
  /** The move that gave away the most, or else the first. */
  weakest: ReviewedMove<T>;
}

export type Verdict = 'won-well' | 'won-by-luck' | 'lost-by-luck' | 'lost-by-choice';

export interface Review<T extends Role> extends Split {
  turns: ReviewedTurn<T>[];
  /** Absent when no choice cost so much as a point. */
  costliest?: ReviewedMove<T>;
  /** The turn in which luck did the most, for good or ill. */
  swing: ReviewedTurn<T>;
  verdict: Verdict;
}

/** Shows 0 or 100 only when it is true. Chances are rounded, and never their differences, so that the steps add up. */
function percent(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;
}

function total(parts: readonly Split[]): Split {
  return {
    before: parts[0]?.before ?? 0,
    choice: sum(parts.map((part) => part.choice)),
    luck: sum(parts.map((part) => part.luck)),
    after: parts.at(-1)?.after ?? 0,
  };
}

function weakestOf<T extends Role>(moves: readonly ReviewedMove<T>[]): ReviewedMove<T> {
  return moves.reduce((weakest, move) => (move.givenAway > weakest.givenAway ? move : weakest));
}

function gradeOf({ mistake, skill, bestChance, chosenChance }: Choice<unknown, string>): ReviewedMove<Role>['grade'] {
  if (mistake) return 'mistake';
  if (chosenChance < bestChance) return 'slip';
  return skill === undefined && (bestChance === 0 || bestChance === 1) ? 'settled' : 'best';
}

function isSureCapture(events: readonly Role['event'][]): boolean {
  return events.some((event) => event.type === 'acted' && !event.roll && event.suspicion.after >= CAUGHT_AT);
}

function reviewMoves<T extends Role>(steps: readonly Step<T>[], won: boolean): ReviewedMove<T>[] {
  const weighed = steps.flatMap((step) => {
    const coaching = step.events.find(isCoaching) as Choice<Action<T>, T['mistake']> | undefined;
    return coaching ? [{ ...step, coaching }] : [];
  });
  return weighed.map(({ move, events, before: view, coaching }, index) => {
    const before = percent(coaching.bestChance);
    const chosen = percent(coaching.chosenChance);
    const after = percent(weighed[index + 1]?.coaching.bestChance ?? Number(won));
    return {
      before,
      choice: chosen - before,
      luck: after - chosen,
      after,
      turn: 'round' in view ? view.round : view.turn,
      move: move as Action<T>,
      best: coaching.best,
      givenAway: coaching.bestChance - coaching.chosenChance,
      grade: gradeOf(coaching),
      ...(coaching.mistake && { mistake: coaching.mistake }),
      fatal: chosen < before && isSureCapture(events),
      events,
    };
  });
}

/** Tells choice from luck in a finished game of either role. It solves nothing: each move's coaching has the chances. */
export function reviewOf<T extends Role>(steps: readonly Step<T>[], outcome: 'won' | 'lost'): Review<T> {
  const moves = reviewMoves(steps, outcome === 'won');
  const turns = [...new Set(moves.map((move) => move.turn))].map((turn) => {
    const ofTurn = moves.filter((move) => move.turn === turn);
    return { ...total(ofTurn), turn, moves: ofTurn, weakest: weakestOf(ofTurn) };
  });
  const costly = moves.filter((move) => move.choice < 0);
  const choseWell =
    !moves.some((move) => move.mistake || move.fatal) && sum(moves.map((move) => move.givenAway)) < CARELESS;
  const verdicts = choseWell
    ? ({ won: 'won-well', lost: 'lost-by-luck' } as const)
    : ({ won: 'won-by-luck', lost: 'lost-by-choice' } as const);
  return {
    ...total(turns),
    turns,
    ...(costly.length > 0 && { costliest: weakestOf(costly) }),
    swing: turns.reduce((most, turn) => (Math.abs(turn.luck) > Math.abs(most.luck) ? turn : most)),
    verdict: verdicts[outcome],
  };
}
