import './street.css';
import type { ComponentChildren, JSX } from 'preact';
import { hand } from '../art/Hand.tsx';
import { House } from '../art/House.tsx';
import { Night, snowfall } from '../art/Night.tsx';
import { streetLamp } from '../art/StreetLamp.tsx';
import { times } from '../art/shapes.tsx';

export interface Lot {
  /** All that there is to know of the house, for a screen reader. */
  label: string;
  /** What its sign shows beside its number. */
  sign: ComponentChildren;
  present?: boolean;
  lit?: boolean;
  watching?: boolean;
  /** Out of play: robbed, or ruled out. */
  faded?: boolean;
  /** Drawn over the house. */
  extra?: ComponentChildren;
}

interface Props {
  name: string;
  lots: readonly Lot[];
  /** The house in play, then the one that a two-house move would add. */
  chosen: readonly number[];
  dawn: number;
  alarm?: number;
  /** The house that a hand points at, while the houses ask to be pressed. */
  pointAt?: number;
  /** The house that takes the focus when nothing else has it. */
  autofocus?: number;
  onPress(house: number): void;
}

export function houseId(house: number): string {
  return `who-house-${house}`;
}

export function Street({ name, lots, chosen, dawn, alarm, pointAt, autofocus, onPress }: Props): JSX.Element {
  return (
    <fieldset class={pointAt ? 'who-street who-beckoning' : 'who-street'} aria-label={name}>
      <Night dawn={dawn} alarm={alarm} />
      {times(lots.length - 1, (index) => (
        <span key={`lamp ${index}`} class="who-lamp" style={{ '--place': index + 1.5 }}>
          {streetLamp}
        </span>
      ))}
      {lots.map(({ label, sign, faded, extra, ...look }, index) => {
        const house = index + 1;
        return (
          <button
            key={house}
            type="button"
            id={houseId(house)}
            class={`who-lot${look.lit ? ' who-lit' : ''}${faded ? ' who-faded' : ''}${house === chosen[1] ? ' who-second' : ''}`}
            style={{ '--place': house }}
            aria-label={label}
            aria-pressed={chosen.includes(house)}
            data-autofocus={house === autofocus || undefined}
            onClick={() => onPress(house)}
          >
            <span class="who-plot">
              <House number={house} {...look} />
              <span class="who-doorstep" />
              {extra}
              {house === pointAt && hand}
            </span>
            <span class="who-sign" aria-hidden="true">
              <b class="who-number">{house}</b>
              {sign}
            </span>
          </button>
        );
      })}
      {snowfall}
    </fieldset>
  );
}
