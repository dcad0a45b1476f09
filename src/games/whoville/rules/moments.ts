// The moments of a night that its ending shows.
import type { Review, ReviewedMove, Role } from './review.ts';

const MERIT: readonly ReviewedMove<Role>['grade'][] = [
  'best',
  'slip',
  'already-won',
  'hinted',
  'mistake',
  'already-lost',
];

const movesOf = <T extends Role>({ turns }: Review<T>): ReviewedMove<T>[] => turns.flatMap((turn) => turn.moves);

/** The child's own best move, from when the night was most in doubt. Failing that, the one that cost least. */
export function bestChoice<T extends Role>(review: Review<T>): ReviewedMove<T> {
  const [best] = movesOf(review)
    .filter(({ move }) => move.type !== 'take')
    .sort(
      (a, b) =>
        MERIT.indexOf(a.grade) - MERIT.indexOf(b.grade) ||
        a.givenAway - b.givenAway ||
        Math.abs(a.before - 50) - Math.abs(b.before - 50),
    );
  return best as ReviewedMove<T>;
}

/** 1 if a child would call it lucky, −1 if unlucky, and 0 if luck had no plain part in it. */
function fortuneOf(event: Role['event']): number {
  if (event.type === 'acted' && event.roll) return event.taken.length ? 1 : -1;
  if (event.type === 'spun') return event.suspicion.after > event.suspicion.before ? -1 : 1;
  if (event.type !== 'blocked' || event.covered === 0 || event.covered === event.possible) return 0;
  return event.stopped ? 1 : -1;
}

/** A quiet wheel is only the lack of bad luck, so a good roll beside it is the better story. */
function isEventful(event: Role['event']): boolean {
  if (event.type !== 'spun') return false;
  return event.suspicion.after !== event.suspicion.before || (event.event.startsWith('finds') && !event.alreadyHeld);
}

export interface LuckyMoment<T extends Role> {
  move: ReviewedMove<T>;
  event: T['event'];
  isLucky: boolean;
}

/** The roll, spin or trail that moved the chance most, among those that look like what they did. */
export function luckyMoment<T extends Role>(review: Review<T>): LuckyMoment<T> | undefined {
  const [moment] = movesOf(review)
    .flatMap((move) => move.events.map((event) => ({ move, event, fortune: fortuneOf(event) })))
    .filter(({ move, fortune }) => fortune !== 0 && fortune * move.luck >= 0)
    .sort(
      (a, b) =>
        Math.abs(b.move.luck) - Math.abs(a.move.luck) || Number(isEventful(b.event)) - Number(isEventful(a.event)),
    );
  return moment && { move: moment.move, event: moment.event, isLucky: moment.fortune > 0 };
}
