import type { Review, Role } from '../../rules/review.ts';
import type { ReviewWords, RoleWords } from '../../words/review.ts';

/** What each part of the review is given. */
export interface PartProps<T extends Role> {
  review: Review<T>;
  role: RoleWords<T>;
  words: ReviewWords;
  /** The words that say "turn" in a heist and "round" in a watch. */
  turnWords: ReviewWords['turns'][T['id']];
}

/** The element that tells a turn's story, which also describes its button in the chart. */
export function storyId(turn: number): string {
  return `review-story-${turn}`;
}
