import './draw.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { along, percent, ticksIn } from '../parts/ticks.ts';

/** Past this, a bar would be thinner than a pixel, and each number is a dot at its height instead. */
const MOST_BARS = 200;
const MOST_LABELLED_BARS = 10;

export interface DrawProps {
  words: CruncherWords;
  draw: TrackSolved;
}

function tally(numbers: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return counts;
}

/** All 1,000 numbers, piled up where they fall on the number line. The tallest pile is the mode. */
function DrawChart({ words, draw }: DrawProps): JSX.Element {
  const { secret, count, max } = draw;
  const range = { low: 1, high: max };
  const counts = [...tally(draw.numbers)];
  const hasBars = max <= MOST_BARS;
  const labelsEach = max <= MOST_LABELLED_BARS;
  const pile = (value: number, height: number): string =>
    hasBars ? `M${value - 0.88} 0h.76v${height}h-.76z` : `M${value - 0.5} ${height}h0`;
  const modeAt = along(range, secret);
  const ticks = labelsEach ? ticksIn(range, max) : [1, ...ticksIn({ low: 2, high: max }, max <= 10_000 ? 5 : 3)];
  const isClear = (tick: number): boolean =>
    labelsEach ? tick !== secret : Math.abs(along(range, tick) - modeAt) > 0.03 * (String(max).length + 1);

  return (
    <div
      class={hasBars ? 'nc-chart' : 'nc-chart dots'}
      role="img"
      aria-label={`${words.draw.picked} ${words.draw.mode(draw)}`}
    >
      <div class="nc-plot" style={{ '--away': modeAt < 0.5 ? '100%' : '0%' }}>
        {ticksIn({ low: 1, high: count }, hasBars ? 4 : 6).map((height) => (
          <span key={height} class="nc-gridline" style={{ bottom: percent(height / count) }}>
            <span>{words.number(height)}×</span>
            {!hasBars && height < count && (
              <small>{words.draw.numbers(counts.filter(([, each]) => each === height).length)}</small>
            )}
          </span>
        ))}
        <svg viewBox={`0 0 ${max} ${count}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={counts.map(([value, height]) => (value === secret ? '' : pile(value, height))).join('')} />
          <path class="nc-glow" d={`M${secret - 0.5} 0v${count}`} />
          <path class="nc-mode" d={pile(secret, count)} />
        </svg>
        {labelsEach &&
          counts.map(([value, height]) => (
            <b
              key={value}
              class={value === secret ? 'nc-count nc-mode' : 'nc-count'}
              style={{ left: percent(along(range, value)), top: percent(1 - height / count) }}
            >
              {words.number(height)}
            </b>
          ))}
        <b class="nc-peak" style={{ left: percent(modeAt), '--at': percent(modeAt) }}>
          <Icon name="star" /> {words.draw.times(count)}
        </b>
        {ticks.filter(isClear).map((tick) => (
          <span
            key={tick}
            class={labelsEach || tick === 1 || tick === max ? 'nc-tick' : 'nc-tick minor'}
            style={{ left: percent(along(range, tick)) }}
          >
            {words.number(tick)}
          </span>
        ))}
        <b class="nc-tick nc-mode" style={{ left: percent(modeAt) }}>
          {words.number(secret)}
        </b>
      </div>
    </div>
  );
}

/** The chart with its explanation. */
export function DrawStory({ words, draw }: DrawProps): JSX.Element {
  return (
    <div class="nc-draw">
      <DrawChart words={words} draw={draw} />

      <p data-read>
        <span>{words.draw.picked}</span> <b>{words.draw.mode(draw)}</b> <span>{words.ties(draw)}</span>
      </p>
    </div>
  );
}
