import { Icon } from '../../../../web/ui/Icon.tsx';
import { LIGHT_NOISE, noiseOf } from '../../rules/heist/actions.ts';
import type { ActedEvent, HeistView, House } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Die } from '../art/Die.tsx';
import { Art, Line } from '../art/shapes.tsx';
import type { Lot } from '../play/Street.tsx';

const WAVES = ['M14 9q2 3 0 6', 'M18 6q4 6 0 12'];

function signOf(house: House): Lot['sign'] {
  if (!house.present) return <Icon name="check" />;
  return (
    <>
      <Art box="0 0 24 24" class="icon">
        <path d="M2 10v4h3l5 4V6l-5 4z" fill="currentColor" stroke-width="2" />
        <Line d={WAVES.slice(0, noiseOf(house)).join('')} color="currentColor" width={2.4} />
      </Art>
      <b>{house.lit ? `${house.noise}+${LIGHT_NOISE}` : house.noise}</b>
    </>
  );
}

/** The houses as the thief sees them. The die of a sneak in progress rolls over its house. */
export function lotsOf(words: HeistWords, view: HeistView, trying: ActedEvent | undefined): Lot[] {
  return view.houses.map((house, index) => ({
    label: words.house(index + 1, house),
    sign: signOf(house),
    present: house.present,
    lit: house.lit,
    faded: !house.present,
    // More of the street peers out as suspicion rises.
    watching: view.suspicion > 2 + ((index * 4) % 7),
    extra: (
      <>
        {house.lit && <span class="who-tag who-light-tag">{words.screen.light(LIGHT_NOISE)}</span>}
        {trying?.roll && trying.move.type === 'sneak' && trying.move.house === index + 1 && (
          <span class="who-roll">
            <Die face={trying.roll} works={trying.taken.length > 0} />
          </span>
        )}
      </>
    ),
  }));
}
