import { laterWithWords } from '../../../web/ui/later.tsx';
import type { Screens } from '../../../web/ui/screens.ts';
import type { Role } from '../rules/review.ts';
import type { SharedSentences } from '../words/en/shared.ts';
import { reviewText } from '../words/index.ts';
import type { RoleWords } from '../words/review.ts';
import './ending/summary.css';
import { RoleChoice, RoleLink } from './story/Roles.tsx';

type Shared<T extends Role> = Pick<
  Screens<T, SharedSentences & RoleWords<T>>,
  'StoryExtras' | 'summary' | 'EndingExtras'
>;

/** What both roles show alike. Each adds the rest in its own folder, so that neither loads the other's rules. */
export function sharedScreens<T extends Role>(game: T['id']): Shared<T> {
  const Moments = laterWithWords(reviewText, async () => (await import('./ending/Moments.tsx')).Moments<T>);
  return {
    StoryExtras: ({ words }) => <RoleChoice playing={game} words={words} />,
    summary: {
      title: (words) => words.reviewTitle,
      Panel: ({ steps, result, words, tryAgain }) => (
        <div class="who-summary">
          <Moments tryAgain={tryAgain} game={game} steps={steps} outcome={result.outcome} role={words} />
        </div>
      ),
    },
    EndingExtras: ({ words }) => <RoleLink from={game} words={words} />,
  };
}
