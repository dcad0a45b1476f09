import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { distance, foliage } from '../art/Rainforest.tsx';
import { Weather } from '../art/Weather.tsx';
import { stopAt } from '../play/journey.ts';
import { sounds } from '../sounds.ts';
import { Tableau } from './Actor.tsx';
import { nest } from './nest.tsx';
import { Party } from './Party.tsx';

export function Finale({
  result,
  view,
}: {
  result: GeoboardTypes['result'];
  view: GeoboardTypes['view'];
}): JSX.Element {
  useEffect(() => playSound(sounds[result.outcome]), []);
  const { hour } = stopAt(view.round);
  const won = result.outcome === 'won';
  return (
    <>
      <div class="backdrop" data-hour={hour}>
        {distance}
        {foliage}
        <Weather hour={hour} />
      </div>
      <Tableau class="hero">{won ? <Party monkeys={result.monkeysLeft} /> : nest}</Tableau>
    </>
  );
}
