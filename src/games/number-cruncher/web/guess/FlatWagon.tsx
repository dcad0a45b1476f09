import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { sizeOf } from '../../rules/halving.ts';
import type { CruncherView } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { along, percent, ticksIn } from '../parts/ticks.ts';

/** Past this width the type grows with the wagon. */
const TYPE_GROWS_PX = 900;

interface Props {
  words: CruncherWords;
  view: CruncherView;
  /** In pixels. */
  width: number;
  stray: number | undefined;
}

/** A guess lands among the crumbs, and an arrow runs from it to what is left. */
function Stray({ words, view, stray }: Omit<Props, 'width'> & { stray: number }): JSX.Element {
  const at = along({ low: 1, high: view.max }, stray);
  const isLow = stray < view.low;
  const edge = (isLow ? view.low - 1 : view.high) / view.max;
  return (
    <div class={isLow ? 'nc-stray too-low' : 'nc-stray too-high'} style={{ '--at': at }}>
      <em style={{ width: percent(Math.abs(edge - at)) }} />
      <b>{words.number(stray)}</b>
    </div>
  );
}

/** The level's whole range, with a flag at each of the two guesses that hem the secret in. */
export function FlatWagon({ words, view, width, stray }: Props): JSX.Element {
  const { low, high, max } = view;
  const whole = { low: 1, high: max };
  const flagShare = (words.number(max).length * 14 + 44) / Math.min(width, TYPE_GROWS_PX);
  const isClear = (tick: number): boolean => {
    const at = along(whole, tick);
    const isUnder = (edge: number, side: number): boolean =>
      Math.abs(at - edge / max - side * flagShare * 0.35) < flagShare * 0.65;
    return (
      Math.abs(at - 0.5) < 0.5 - flagShare && !(low > 1 && isUnder(low - 1, -1)) && !(high < max && isUnder(high, 1))
    );
  };
  return (
    <div class="nc-flatbed">
      <div class="nc-whole">
        <i style={{ left: percent((low - 1) / max), width: percent(sizeOf(view) / max) }} />
        {ticksIn(whole, Math.min(10, 1 / flagShare))
          .filter(isClear)
          .map((tick) => (
            <span key={tick} style={{ left: percent(along(whole, tick)) }}>
              {words.number(tick)}
            </span>
          ))}
        {stray && <Stray key={stray} {...{ words, view, stray }} />}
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
  );
}
