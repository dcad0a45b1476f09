import { useState } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { drawSpeech, MOST_TOWERS } from '../../words/speech.ts';
import { times } from '../art/paper.tsx';
import { sounds } from '../parts/sounds.ts';
import { Towers } from './Towers.tsx';
import './draw.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { along, percent, ticksIn } from '../parts/ticks.ts';

/** Past this, a bar would be thinner than a pixel, and each number is a dot at its height instead. */
const MOST_BARS = 200;
/** A tower is drawn as layers of this many numbers. */
const LAYER = 10;

export const chartIcon: JSX.Element = (
  <svg class="icon" viewBox="0 0 24 24" stroke-width="3.5" aria-hidden="true">
    <path d="M2 22v-7m5 7V11m10 11v-6m5 6v-9" opacity="0.4" />
    <path d="M12 22V2" />
  </svg>
);

export interface DrawProps {
  words: CruncherWords;
  draw: TrackSolved;
}

function tally(numbers: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return counts;
}

interface ChartProps extends DrawProps {
  picked: number | 'marked' | undefined;
  onPick(value: number): void;
}

/** All 1,000 numbers, piled up where they fall on the number line. Until a tower is picked, the line has no numbers. */
function DrawChart({ words, draw, picked, onPick }: ChartProps): JSX.Element {
  const { secret, count, max } = draw;
  const range = { low: 1, high: max };
  const heights = tally(draw.numbers);
  const counts = [...heights];
  const hasBars = max <= MOST_BARS;
  const labelsEach = max <= MOST_TOWERS;
  const mode = picked === undefined ? undefined : secret;
  const pile = (value: number, height: number): string =>
    hasBars ? `M${value - 0.92} 0h.84v${height}h-.84z` : `M${value - 0.5} ${height}h0`;
  const modeAt = along(range, secret);
  const ticks = labelsEach ? ticksIn(range, max) : [1, ...ticksIn({ low: 2, high: max }, max <= 10_000 ? 5 : 3)];
  const isClear = (tick: number): boolean =>
    labelsEach ? tick !== secret : Math.abs(along(range, tick) - modeAt) > 0.03 * (String(max).length + 1);
  const shortOfIt = typeof picked === 'number' && picked !== secret && (heights.get(picked) ?? 0);

  return (
    <div class={hasBars ? 'nc-chart' : 'nc-chart dots'}>
      <div
        class="nc-plot"
        style={{ '--away': modeAt < 0.5 ? '100%' : '0%', '--letters': labelsEach ? max * String(count).length : 15 }}
        aria-hidden="true"
      >
        {ticksIn({ low: 1, high: count }, hasBars ? 4 : 6).map((height) => (
          <span key={height} class="nc-gridline" style={{ bottom: percent(height / count) }}>
            <span>{words.number(height)}×</span>
            {!hasBars && height < count && (
              <small>{words.draw.numbers(counts.filter(([, each]) => each === height).length)}</small>
            )}
          </span>
        ))}
        <svg viewBox={`0 0 ${max} ${count}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={counts.map(([value, height]) => (value === mode ? '' : pile(value, height))).join('')} />
          {labelsEach && (
            <path
              class="nc-layers"
              d={times(Math.floor(count / LAYER), (layer) => `M0 ${(layer + 1) * LAYER}h${max}`).join('')}
            />
          )}
          {mode && <path class="nc-glow" d={`M${secret - 0.5} 0v${count}`} />}
          {mode && <path class="nc-mode" d={pile(secret, count)} />}
          {shortOfIt && <path class="nc-picked" d={pile(picked, shortOfIt)} />}
          {shortOfIt && (
            <path
              class="nc-picked nc-level-line"
              d={`M${picked - 0.5} ${shortOfIt}H${picked < secret ? secret : secret - 1}`}
            />
          )}
        </svg>
        {labelsEach &&
          counts.map(([value, height]) => (
            <b
              key={value}
              class={value === mode ? 'nc-count nc-mode' : 'nc-count'}
              style={{ left: percent(along(range, value)), top: percent(1 - height / count) }}
            >
              {words.number(height)}
            </b>
          ))}
        {mode && (
          <>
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
          </>
        )}
      </div>
      {!mode && (
        <Towers words={words.draw} heights={times(max, (index) => heights.get(index + 1) ?? 0)} onPick={onPick} />
      )}
    </div>
  );
}

/** The chart with its explanation. If it `asks`, a small range waits for the player to pick the mode. */
export function DrawStory({ words, draw, asks }: DrawProps & { asks?: boolean }): JSX.Element {
  const [picked, setPicked] = useState<ChartProps['picked']>(asks && draw.max <= MOST_TOWERS ? undefined : 'marked');
  const [lead, point, aside] = drawSpeech(words, draw, picked);

  function pick(value: number): void {
    setPicked(value);
    announce(...drawSpeech(words, draw, value));
    playSound(value === draw.secret ? sounds.hint : sounds.refused);
  }

  return (
    <div class="nc-draw">
      <DrawChart words={words} draw={draw} picked={picked} onPick={pick} />
      <p data-read>
        <span>{lead}</span> <b>{point}</b> <small>{aside}</small>
      </p>
    </div>
  );
}
