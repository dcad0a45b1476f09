import type { JSX } from 'preact';
import { Dog } from '../art/Dog.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { SackPicture } from '../art/pictures.tsx';
import { type Placed, Tableau } from '../art/Tableau.tsx';
import { Thief } from '../art/Thief.tsx';

const heist: Placed[] = [
  [[2, 4, 23], <SackPicture stolen={[]} />],
  [[17, 3, 56], <Thief pose="tiptoe" />, 'who-entering'],
  [[72, 4, 27], <Dog mood="asleep" />],
];

export const HeistOpening = (): JSX.Element => <Tableau dawn={0} figures={heist} />;

const guard: Placed[] = [
  [[-1, 6, 33], <Thief pose="hide" />, 'who-entering'],
  [[26, 7, 56], <Neighbor who="girl" mood="glad" />],
  [[72, 2, 29], <Dog mood="happy" />],
];

export const GuardOpening = (): JSX.Element => <Tableau dawn={0} figures={guard} />;
