import type { JSX } from 'preact';
import type { GuardTypes } from '../../../games/whoville/guard.ts';
import type { HeistTypes } from '../../../games/whoville/heist.ts';
import type { Role } from '../../../games/whoville/review.ts';
import type { RoleWords } from '../../../text/en/whoville-review.ts';
import { laterWithWords } from '../../controls/later.tsx';
import type { EndingProps } from '../../flow/screens.ts';
import './panel.css';

type Panel<T extends Role> = (props: EndingProps<T, RoleWords<T>>) => JSX.Element;

/** The review is not needed to play, so its code and words load later. */
function panelOf<T extends Role>(game: T['id']): Panel<T> {
  const Review = laterWithWords('whoville-review', async () => (await import('./Review.tsx')).Review<T>);
  return ({ steps, result, words }) => (
    <div class="review-panel">
      <Review game={game} steps={steps} outcome={result.outcome} role={words} />
    </div>
  );
}

export const HeistReviewPanel: Panel<HeistTypes> = panelOf<HeistTypes>('grinch-heist');
export const GuardReviewPanel: Panel<GuardTypes> = panelOf<GuardTypes>('whoville-guard');
