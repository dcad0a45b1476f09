import type { JSX } from 'preact';
import { distance, foliage } from './art/Rainforest.tsx';
import { Tableau } from './scenes/Actor.tsx';
import { Hideout } from './scenes/Hideout.tsx';

/** The game's picture on the home page. It fills its box. */
export function Poster(): JSX.Element {
  return (
    <span class="gm-poster">
      {distance}
      <Tableau>
        <Hideout moment="glad" />
      </Tableau>
      {foliage}
    </span>
  );
}
