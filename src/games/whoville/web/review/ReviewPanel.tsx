import type { JSX } from 'preact';
import { laterWithWords } from '../../../../web/ui/later.tsx';
import type { EndingProps } from '../../../../web/ui/screens.ts';
import type { GuardTypes } from '../../rules/guard/game.ts';
import type { HeistTypes } from '../../rules/heist/game.ts';
import type { Role } from '../../rules/review.ts';
import type { RoleWords } from '../../words/en/review.ts';
import { reviewText } from '../../words/index.ts';
import './panel.css';

type Panel<T extends Role> = (props: EndingProps<T, RoleWords<T>>) => JSX.Element;

/** The review is not needed to play, so its code and words load later. */
function panelOf<T extends Role>(game: T['id']): Panel<T> {
  const Review = laterWithWords(reviewText, async () => (await import('./Review.tsx')).Review<T>);
  return ({ steps, result, words }) => (
    <div class="review-panel">
      <Review game={game} steps={steps} outcome={result.outcome} role={words} />
    </div>
  );
}

export const HeistReviewPanel: Panel<HeistTypes> = panelOf<HeistTypes>('grinch-heist');
export const GuardReviewPanel: Panel<GuardTypes> = panelOf<GuardTypes>('whoville-guard');
