import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Role, Split } from '../../rules/review.ts';
import type { ReviewWords } from '../../words/review.ts';
import { Chart } from './Chart.tsx';
import { ChartTable } from './ChartTable.tsx';
import type { PartProps } from './props.ts';
import { TurnStory } from './TurnStory.tsx';
import './review.css';

/** The whole night as one sum. Its colors and lines are also the chart's key. */
function NightSum({ night, words }: { night: Split; words: ReviewWords }): JSX.Element {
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

export function Review<T extends Role>(shared: PartProps<T>): JSX.Element {
  const { review, words, turnWords } = shared;
  const [picked, pick] = useState((review.costliest ?? review.swing).turn);
  return (
    <div class="review">
      <div class="review-heading" data-read>
        <h3>{words.verdicts[review.verdict]}</h3>
        <p>
          {turnWords.chart} {words.flatIsBest}
        </p>
      </div>
      <NightSum night={review} words={words} />
      <Chart {...shared} picked={picked} onPick={pick} />
      <div class="review-stories" data-read>
        {review.turns.map((turn) => (
          <TurnStory key={turn.turn} {...shared} turn={turn} shown={turn.turn === picked} />
        ))}
      </div>
      <ChartTable {...shared} />
    </div>
  );
}
