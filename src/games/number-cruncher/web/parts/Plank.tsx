import type { JSX } from 'preact';
import { sizeOf } from '../../rules/halving.ts';
import type { Bounds } from '../../rules/types.ts';
import { times } from '../art/paper.tsx';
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
  onPick(value: number): void;
}

function Tiles({ bounds, marked, number, onPick }: Props): JSX.Element {
  return (
    <div class="nc-tiles" style={{ '--letters': sizeOf(bounds) * (number(bounds.high).length + 0.6) }}>
      {times(sizeOf(bounds), (index) => bounds.low + index).map((value) => (
        <b key={value} class={value === marked ? 'marked' : undefined} onPointerDown={() => onPick(value)}>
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
      <div class="nc-scale">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={notches.join('')} />
        </svg>
        {labelled.map((tick) => (
          <span key={tick} style={{ left: percent(along(bounds, tick)) }}>
            {number(tick)}
          </span>
        ))}
        {isMarked && (
          <>
            <div class="nc-split">
              <i style={{ flexGrow: marked - low }}>{number(marked - low)}</i>
              <i style={{ flexGrow: high - marked }}>{number(high - marked)}</i>
            </div>
            <b class="marked" style={{ '--at': percent(along(bounds, marked)) }}>
              {number(marked)}
            </b>
          </>
        )}
      </div>
      <b>{number(high)}</b>
    </div>
  );
}

/** The numbers that are left: a biscuit each once they fit, and a ruler until then. */
export function Plank(props: Props): JSX.Element {
  const { bounds, width, number } = props;
  const fit = width / (number(bounds.high).length * DIGIT_PX + 5);
  return sizeOf(bounds) <= Math.min(MOST_TILES, fit) ? <Tiles {...props} /> : <Ruler {...props} />;
}
