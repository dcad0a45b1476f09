import './plank.css';
import type { JSX } from 'preact';
import { sizeOf } from '../../rules/halving.ts';
import type { Bounds } from '../../rules/types.ts';
import { times } from '../art/paper.tsx';
import { pointAlong } from './pointing.ts';
import { along, percent, ticksIn } from './ticks.ts';

const MOST_TILES = 20;
const MOST_LABELS = 12;
const DIGIT_PX = 9;

interface Props {
  bounds: Bounds;
  /** In pixels. */
  width: number;
  /** The number being typed, or hinted at. */
  marked: number | undefined;
  number(value: number): string;
  /** Called on a press, and all through a drag. */
  onPick(value: number): void;
  /** Without a place of its own, it fills its positioned parent. */
  style?: Record<string, string | number>;
}

const knob = (
  <svg viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="11" />
    <path d="m-3-4-4 4 4 4m6-8 4 4-4 4" />
  </svg>
);

function Tiles({ bounds, marked, number }: Props): JSX.Element {
  return (
    <div class="nc-tiles" data-scale style={{ '--letters': sizeOf(bounds) * (number(bounds.high).length + 0.6) }}>
      {times(sizeOf(bounds), (index) => bounds.low + index).map((value) => (
        <b key={value} class={value === marked ? 'marked' : undefined}>
          {number(value)}
        </b>
      ))}
    </div>
  );
}

/** The marker shows how many numbers lie on each side of a guess, before it is made. */
function Ruler({ bounds, width, marked, number }: Props): JSX.Element {
  const { low, high } = bounds;
  const labelWidth = (number(high).length + 1) * DIGIT_PX * (width > 600 ? 1.5 : 0.85);
  const length = width - 2 * labelWidth;
  const isClear = (tick: number): boolean => Math.abs(along(bounds, tick) - 0.5) < 0.5 - labelWidth / 2 / length;
  const isMarked = marked !== undefined && marked >= low && marked <= high;
  // The marker is a little wider than a label, and slides within the scale.
  const markerAt = isMarked ? 0.5 + (along(bounds, marked) - 0.5) * (1 - (1.3 * labelWidth) / length) : Infinity;
  const isCovered = (tick: number): boolean => Math.abs(along(bounds, tick) - markerAt) * length < labelWidth;
  const labelled = ticksIn(bounds, Math.min(MOST_LABELS, length / labelWidth)).filter(
    (tick) => isClear(tick) && !isCovered(tick),
  );
  const notches = ticksIn(bounds, length / 9).map((tick) => `M${along(bounds, tick).toFixed(4)} 0v1`);
  return (
    <div class="nc-ruler">
      <b>{number(low)}</b>
      <div class="nc-scale" data-scale>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={notches.join('')} />
        </svg>
        {labelled.map((tick) => (
          <span key={tick} style={{ left: percent(along(bounds, tick)) }}>
            {number(tick)}
          </span>
        ))}
        <div class="nc-split">
          {isMarked && <i style={{ flexGrow: marked - low }}>{number(marked - low)}</i>}
          {isMarked && <i style={{ flexGrow: high - marked }}>{number(high - marked)}</i>}
        </div>
        {isMarked && (
          <b class="marked" style={{ '--at': percent(along(bounds, marked)) }}>
            {number(marked)}
          </b>
        )}
        <div class="nc-knob" style={{ translate: percent(isMarked ? along(bounds, marked) : 0) }}>
          {knob}
        </div>
      </div>
      <b>{number(high)}</b>
    </div>
  );
}

/** The numbers that are left: a biscuit each once they fit, and a ruler until then. Press or drag to pick one. */
export function Plank(props: Props): JSX.Element {
  const { bounds, width, number, onPick, style } = props;
  const fit = width / (number(bounds.high).length * DIGIT_PX + 5);
  return (
    <div class="nc-plank" style={style} data-repeatable {...pointAlong(bounds, onPick)}>
      {sizeOf(bounds) <= Math.min(MOST_TILES, fit) ? <Tiles {...props} /> : <Ruler {...props} />}
    </div>
  );
}
