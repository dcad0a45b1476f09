import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { Role } from '../../rules/review.ts';
import { type Point, plot } from './plot.ts';
import { type PartProps, storyId } from './props.ts';
import './chart.css';

const LEVELS = [100, 50, 0];

function Line({ from, to, kind }: { from: Point; to: Point; kind: string }): JSX.Element {
  return <line class={kind} x1={`${from.x}%`} y1={`${from.y}%`} x2={`${to.x}%`} y2={`${to.y}%`} />;
}

type Props<T extends Role> = PartProps<T> & { picked: number; onPick(turn: number): void };

/** The chance of winning through the night. Each turn's column is a radio button. */
export function Chart<T extends Role>({ review, words, turnWords, picked, onPick }: Props<T>): JSX.Element {
  const group = useId();
  const moves = plot(review);
  const line = [{ x: 0, y: 100 - review.before }, ...moves.flatMap(({ chosen, end }) => [chosen, end])];
  const won = review.after === 100;
  return (
    <div class="review-chart">
      <p class="review-axis" aria-hidden="true">
        {LEVELS.map((level) => (
          <span key={level}>{words.percent(level)}</span>
        ))}
      </p>
      <span class="review-axis-name" aria-hidden="true">
        {turnWords.heading}
      </span>
      <fieldset class="review-turns" data-repeatable>
        <legend class="sr-only">{turnWords.pick}</legend>
        {review.turns.map(({ turn, weakest }) => (
          <label key={turn} data-grade={weakest.grade}>
            <input
              type="radio"
              name={group}
              aria-label={turnWords.name(turn)}
              aria-describedby={storyId(turn)}
              checked={turn === picked}
              onChange={() => onPick(turn)}
            />
            <span>
              {turn}
              {weakest.grade === 'best' && <Icon name="star" />}
            </span>
          </label>
        ))}
      </fieldset>
      <div class="review-plot" aria-hidden="true">
        <svg class="review-area" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line.map(({ x, y }) => `${x},${y}`).join(' ')} 100,100`} />
        </svg>
        <svg aria-hidden="true">
          {LEVELS.map((y) => (
            <Line key={y} kind="review-level" from={{ x: 0, y }} to={{ x: 100, y }} />
          ))}
        </svg>
        <svg class="review-line" aria-hidden="true">
          {moves.map(({ chosen, end }) => (
            <Line key={end.x} kind="review-luck" from={chosen} to={end} />
          ))}
          {moves.map(
            ({ start, chosen, end }) =>
              chosen.x > start.x && <Line key={end.x} kind="review-choice" from={start} to={chosen} />,
          )}
        </svg>
        <span class={`review-finish ${won ? 'won' : 'lost'}`}>
          <Icon name={won ? 'check' : 'cross'} />
        </span>
      </div>
    </div>
  );
}
