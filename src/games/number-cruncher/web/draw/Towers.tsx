import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CruncherWords } from '../../words/choices.ts';
import { pointAlong } from '../parts/pointing.ts';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  words: CruncherWords['draw'];
  /** Of the numbers from 1 up. */
  heights: readonly number[];
  onPick(value: number): void;
}

/** A button over each tower. They may be thinner than a finger, so it can slide along them, and picks as it lifts. */
export function Towers({ words, heights, onPick }: Props): JSX.Element {
  const [aimed, setAimed] = useState<number>();

  function onKeyDown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!(key in ARROWS)) return;
    const next = Math.min(heights.length, Math.max(1, (aimed ?? 1) + (ARROWS[key] as number)));
    setAimed(next);
    (currentTarget.children[next - 1] as HTMLElement).focus();
  }

  return (
    <div
      class="nc-towers"
      role="toolbar"
      aria-label={words.which}
      {...pointAlong({ low: 1, high: heights.length }, setAimed)}
      onPointerUp={({ currentTarget, pointerId }) =>
        aimed && currentTarget.hasPointerCapture(pointerId) && onPick(aimed)
      }
      onKeyDown={onKeyDown}
    >
      {heights.map((height, index) => (
        <button
          key={index}
          type="button"
          class={index + 1 === aimed ? 'aimed' : undefined}
          tabIndex={index + 1 === (aimed ?? 1) ? 0 : -1}
          aria-label={words.tower(height)}
          onClick={() => onPick(index + 1)}
        />
      ))}
    </div>
  );
}
