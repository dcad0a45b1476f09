import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { distance, foliage } from '../art/Rainforest.tsx';
import { sounds } from '../sounds.ts';
import { Tableau } from './Actor.tsx';
import { nest } from './nest.tsx';
import { Party } from './Party.tsx';

export function Finale({ result }: { result: GeoboardTypes['result'] }): JSX.Element {
  useEffect(() => playSound(sounds[result.outcome]), []);
  const won = result.outcome === 'won';
  return (
    <>
      <div class={won ? 'backdrop' : 'backdrop gm-dusk'}>{distance}</div>
      <div class="backdrop">{foliage}</div>
      <Tableau class="hero">{won ? <Party monkeys={result.monkeysLeft} /> : nest}</Tableau>
    </>
  );
}
