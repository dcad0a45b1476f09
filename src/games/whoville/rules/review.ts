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
  /** Its place among the run's steps, and the position that it was made in. */
  step: number;
  view: T['view'];
  move: Action<T>;
  best: Action<T>;
  /** The exact chance that it lost beside the best move, from 0 to 1. */
  givenAway: number;
  /** A `slip` costs too little to be a mistake. `hinted` is a best move that a hint gave away. */
  grade: 'best' | 'hinted' | 'slip' | 'mistake' | 'already-won' | 'already-lost';
  mistake?: T['mistake'];
  /** It was bound to fill the suspicion meter, whatever luck did. That is told ahead of its mistake. */
  fatal: boolean;
  events: T['event'][];
}

export interface ReviewedTurn<T extends Role> extends Split {
  turn: number;
  /** A round of the watch can have three: a clue, a block and a reward. */
  moves: ReviewedMove<T>[];
  givenAway: number;
  /** The move that gave away the most, or else the first. */
  weakest: ReviewedMove<T>;
}

const VERDICTS = {
  well: { won: 'won-well', lost: 'lost-by-luck' },
  hinted: { won: 'won-with-hints', lost: 'lost-with-hints' },
  poorly: { won: 'won-by-luck', lost: 'lost-by-choice' },
} as const;

type Verdict = (typeof VERDICTS)[keyof typeof VERDICTS]['won' | 'lost'];

export interface Review<T extends Role> extends Split {
  turns: ReviewedTurn<T>[];
  /** The turn whose choices cost the most in all. Absent when none cost so much as a point. */
  costliest?: ReviewedTurn<T>;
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

function gradeOf(coaching: Choice<unknown, string>, hinted = false): ReviewedMove<Role>['grade'] {
  const { mistake, skill, bestChance, chosenChance } = coaching;
  if (chosenChance < bestChance) return mistake ? 'mistake' : 'slip';
  if (bestChance === 0) return 'already-lost';
  if (hinted) return 'hinted';
  return bestChance === 1 && skill === undefined ? 'already-won' : 'best';
}

function isSureCapture(events: readonly Role['event'][]): boolean {
  return events.some((event) => event.type === 'acted' && !event.roll && event.suspicion.after >= CAUGHT_AT);
}

function reviewMoves<T extends Role>(steps: readonly Step<T>[], won: boolean): ReviewedMove<T>[] {
  const weighed = steps.flatMap((step, index) => {
    const coaching = step.events.find(isCoaching) as Choice<Action<T>, T['mistake']> | undefined;
    return coaching ? [{ ...step, step: index, coaching }] : [];
  });
  return weighed.map(({ move, events, before: view, coaching, hinted, step }, index) => {
    const before = percent(coaching.bestChance);
    const chosen = percent(coaching.chosenChance);
    const after = percent(weighed[index + 1]?.coaching.bestChance ?? Number(won));
    return {
      before,
      choice: chosen - before,
      luck: after - chosen,
      after,
      turn: 'round' in view ? view.round : view.turn,
      step,
      view,
      move: move as Action<T>,
      best: coaching.best,
      givenAway: coaching.bestChance - coaching.chosenChance,
      grade: gradeOf(coaching, hinted),
      ...(coaching.mistake && { mistake: coaching.mistake }),
      fatal: chosen < before && isSureCapture(events),
      events,
    };
  });
}

function reviewTurn<T extends Role>(turn: number, moves: ReviewedMove<T>[]): ReviewedTurn<T> {
  const weakest = moves.reduce((worst, move) => (move.givenAway > worst.givenAway ? move : worst));
  return { ...total(moves), turn, moves, weakest, givenAway: sum(moves.map((move) => move.givenAway)) };
}

function howChosen<T extends Role>(moves: readonly ReviewedMove<T>[]): keyof typeof VERDICTS {
  const isCareless = sum(moves.map((move) => move.givenAway)) >= CARELESS;
  if (isCareless || moves.some((move) => move.mistake || move.fatal)) return 'poorly';
  return moves.some((move) => move.grade === 'hinted') ? 'hinted' : 'well';
}

/** Tells choice from luck in a finished game of either role. It solves nothing: each move's coaching has the chances. */
export function reviewOf<T extends Role>(steps: readonly Step<T>[], outcome: 'won' | 'lost'): Review<T> {
  const moves = reviewMoves(steps, outcome === 'won');
  const movesOf = (turn: number): ReviewedMove<T>[] => moves.filter((move) => move.turn === turn);
  const turns = [...new Set(moves.map((move) => move.turn))].map((turn) => reviewTurn(turn, movesOf(turn)));
  // By the points that are shown, so that no other turn can be seen to have cost more.
  const costly = turns
    .filter(({ choice }) => choice < 0)
    .sort((a, b) => a.choice - b.choice || b.givenAway - a.givenAway);
  return {
    ...total(turns),
    turns,
    costliest: costly[0],
    swing: turns.reduce((most, turn) => (Math.abs(turn.luck) > Math.abs(most.luck) ? turn : most)),
    verdict: VERDICTS[howChosen(moves)][outcome],
  };
}
