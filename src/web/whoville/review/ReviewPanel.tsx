import type { JSX } from 'preact';
import type { GuardTypes } from '../../../games/whoville/guard.ts';
import type { HeistTypes } from '../../../games/whoville/heist.ts';
import type { Role } from '../../../games/whoville/review.ts';
import type { RoleWords } from '../../../text/en/whoville-review.ts';
import { useLoaded } from '../../controls/useLoaded.ts';
import type { EndingProps } from '../../flow/screens.ts';
import { loadCatalogue } from '../../shell/language.ts';
import './panel.css';

type Props<T extends Role> = EndingProps<T, RoleWords<T>>;

/** The review is not needed to play, so its code and words load only when a game has ended. */
function ReviewPanel<T extends Role>({ game, steps, result, words }: Props<T> & { game: T['id'] }): JSX.Element {
  const loaded = useLoaded(() => Promise.all([import('./Review.tsx'), loadCatalogue('whoville-review')]), []);
  const Review = loaded?.[0].Review;
  return (
    <div class="review-panel">
      {Review && <Review<T> game={game} steps={steps} outcome={result.outcome} role={words} words={loaded[1]} />}
    </div>
  );
}

export function HeistReviewPanel(props: Props<HeistTypes>): JSX.Element {
  return <ReviewPanel<HeistTypes> game="grinch-heist" {...props} />;
}

export function GuardReviewPanel(props: Props<GuardTypes>): JSX.Element {
  return <ReviewPanel<GuardTypes> game="whoville-guard" {...props} />;
}
