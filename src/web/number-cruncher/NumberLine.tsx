import './number-line.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sizeOf } from '../../games/number-cruncher/halving.ts';
import type { Bounds, CruncherView } from '../../games/number-cruncher/types.ts';
import type { CruncherWords } from '../../text/en/number-cruncher.ts';
import { Icon } from '../controls/Icon.tsx';
import { Plank } from './Plank.tsx';
import { percent } from './ticks.ts';

interface Props {
  words: CruncherWords;
  view: CruncherView;
  /** The bounds before the latest guess, if it ruled anything out. */
  bitten: Bounds | undefined;
  marked: number | undefined;
  onPick(value: number): void;
}

/** Where one stretch of numbers lies in a longer one, in fractions of it. */
function within(whole: Bounds, part: Bounds): { start: number; share: number } {
  return { start: (part.low - whole.low) / sizeOf(whole), share: sizeOf(part) / sizeOf(whole) };
}

function Eaten({ words, before, after }: { words: CruncherWords; before: Bounds; after: Bounds }): JSX.Element {
  const eaten =
    after.low > before.low ? { low: before.low, high: after.low - 1 } : { low: after.high + 1, high: before.high };
  const { start, share } = within(before, eaten);
  return (
    <b class="nc-eaten" style={{ left: percent(start), width: percent(share) }}>
      {sizeOf(eaten) === 1 ? words.number(eaten.low) : words.range(eaten)}
    </b>
  );
}

/** The whole range on a flat wagon, and what is left of it magnified above. The robot's words say the same. */
export function NumberLine({ words, view, bitten, marked, onPick }: Props): JSX.Element {
  const { low, high, max } = view;
  const line = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(innerWidth * 0.6);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width - 24));
    observer.observe(line.current as Element);
    return () => observer.disconnect();
  }, []);

  const { start, share } = within({ low: 1, high: max }, view);
  const zoom = bitten && within(bitten, view);
  return (
    <div ref={line} class="nc-line" aria-hidden="true">
      <div class="nc-magnified">
        <div
          key={`${low} ${high}`}
          class={zoom ? 'nc-plank zooming' : 'nc-plank'}
          style={zoom && { '--start': percent(zoom.start), '--share': zoom.share }}
        >
          <Plank bounds={view} width={width} marked={marked} number={words.number} onPick={onPick} />
        </div>
        {bitten && <Eaten words={words} before={bitten} after={view} />}
      </div>
      <svg class="nc-beam" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 0H1L${start + share} 1H${start}z`} />
      </svg>
      <div class="nc-flatbed">
        <div class="nc-whole">
          <i style={{ left: percent(start), width: percent(share) }} />
        </div>
        <div class="nc-marks">
          <span style={{ flexGrow: low - 1 }}>
            {low !== 2 && words.number(1)}
            {low > 1 && (
              <b class="too-low">
                {words.number(low - 1)} <Icon name="right" />
              </b>
            )}
          </span>
          <i style={{ flexGrow: sizeOf(view) }} />
          <span style={{ flexGrow: max - high }}>
            {high < max && (
              <b class="too-high">
                <Icon name="right" /> {words.number(high + 1)}
              </b>
            )}
            {high !== max - 1 && words.number(max)}
          </span>
        </div>
      </div>
    </div>
  );
}
