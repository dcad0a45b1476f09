import './number-line.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sizeOf } from '../../rules/halving.ts';
import type { Bounds, CruncherView } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Plank } from '../parts/Plank.tsx';
import { percent } from '../parts/ticks.ts';
import { FlatWagon } from './FlatWagon.tsx';

/** The last few biscuits keep their shape, and the plank gets shorter instead. */
const WIDEST_TILE_PX = 120;

/** The line comes and goes with every track. Remembering its width saves drawing it twice each time. */
let lastWidth = innerWidth * 0.7;

interface Props {
  words: CruncherWords;
  view: CruncherView;
  /** The bounds before the latest guess, if it ruled anything out. */
  bitten: Bounds | undefined;
  /** The latest guess, if it had already been eaten. */
  stray: number | undefined;
  marked: number | undefined;
  onPick(value: number): void;
}

/** Where some numbers lie while the plank shows `shown`, in fractions of the line's width. */
function place(numbers: Bounds, shown: Bounds, width: number): { left: number; span: number } {
  const length = Math.min(1, (sizeOf(shown) * WIDEST_TILE_PX + 28) / width);
  const each = length / sizeOf(shown);
  return { left: (1 - length) / 2 + (numbers.low - shown.low) * each, span: sizeOf(numbers) * each };
}

function eatenPart(before: Bounds, after: Bounds): Bounds {
  return after.low > before.low ? { low: before.low, high: after.low - 1 } : { low: after.high + 1, high: before.high };
}

const boxOf = ({ left, span }: ReturnType<typeof place>) => ({ left: percent(left), width: percent(span) });

/** The whole range on a flat wagon, and what is left of it magnified above. The robot's words say the same. */
export function NumberLine({ words, view, bitten, stray, marked, onPick }: Props): JSX.Element {
  const { low, high, max } = view;
  const line = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(lastWidth);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      lastWidth = entry?.contentRect.width ?? lastWidth;
      setWidth(lastWidth);
    });
    observer.observe(line.current as Element);
    return () => observer.disconnect();
  }, []);

  const flatWagon = useMemo(() => <FlatWagon {...{ words, view, width, stray }} />, [words, view, width, stray]);
  const now = place(view, view, width);
  const before = bitten && place(view, bitten, width);
  const zoom = before && {
    '--shift': percent((before.left - now.left) / now.span),
    '--squeeze': before.span / now.span,
  };
  const eaten = bitten && eatenPart(bitten, view);
  return (
    <div ref={line} class="nc-line" aria-hidden="true">
      <div key={`${low} ${high}`} class={zoom ? 'nc-magnified zooming' : 'nc-magnified'}>
        <Plank
          bounds={view}
          width={width - 28}
          number={words.number}
          style={{ ...boxOf(now), ...zoom }}
          {...{ marked, onPick }}
        />
        {eaten && (
          <b class="nc-eaten" style={boxOf(place(eaten, bitten, width))}>
            {sizeOf(eaten) === 1 ? words.number(eaten.low) : words.range(eaten)}
          </b>
        )}
      </div>
      <svg class="nc-beam" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M${now.left} 0h${now.span}L${high / max} 1H${(low - 1) / max}z`} />
      </svg>
      {flatWagon}
    </div>
  );
}
