import type { JSX } from 'preact';
import type { Split } from '../../rules/review.ts';
import type { ReviewWords } from '../../words/en/review.ts';

/** The whole night as one sum. Its colors and lines are also the chart's key. */
export function NightSum({ night, words }: { night: Split; words: ReviewWords }): JSX.Element {
  return (
    <p class="review-sum" role="img" aria-label={words.sum(night).join(' ')}>
      <span>
        {words.start} <b>{words.percent(night.before)}</b>
      </span>
      <span class="review-choice">
        {words.choices} <b>{words.change(night.choice)}</b>
      </span>
      <span class="review-luck">
        {words.luck} <b>{words.change(night.luck)}</b>
      </span>
      <i>=</i>
      <span>
        {words.end} <b>{words.percent(night.after)}</b>
      </span>
    </p>
  );
}
