import type { JSX } from 'preact';
import { Dog } from '../art/Dog.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { moon } from '../art/Night.tsx';
import { SackPicture } from '../art/pictures.tsx';
import { Spot, Tableau } from '../art/Tableau.tsx';
import { Thief } from '../art/Thief.tsx';

export function HeistOpening(): JSX.Element {
  return (
    <Tableau dawn={0} light={moon}>
      <Spot at={[2, 4, 23]}>
        <SackPicture stolen={[]} />
      </Spot>
      <Spot at={[17, 3, 56]} class="who-entering">
        <Thief pose="tiptoe" />
      </Spot>
      <Spot at={[72, 4, 27]}>
        <Dog mood="asleep" />
      </Spot>
    </Tableau>
  );
}

export function GuardOpening(): JSX.Element {
  return (
    <Tableau dawn={0} light={moon}>
      <Spot at={[-1, 6, 33]} class="who-entering">
        <Thief pose="hide" />
      </Spot>
      <Spot at={[26, 7, 56]}>
        <Neighbor who="girl" mood="glad" />
      </Spot>
      <Spot at={[72, 2, 29]}>
        <Dog mood="happy" />
      </Spot>
    </Tableau>
  );
}
