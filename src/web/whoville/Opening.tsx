import type { JSX } from 'preact';
import type { StreetScreenWords } from '../../text/en/whoville/street-screen.ts';
import { Icon } from '../controls/Icon.tsx';
import { Dog } from './art/Dog.tsx';
import { Neighbor, NeighborHead } from './art/Neighbor.tsx';
import { moon } from './art/Night.tsx';
import { Barricade, Sack } from './art/props.tsx';
import { Art } from './art/shapes.tsx';
import { Thief } from './art/Thief.tsx';
import { ThiefHead } from './art/ThiefHead.tsx';
import { Spot, Tableau } from './Tableau.tsx';

export type Role = 'heist' | 'guard';

const routes: Record<Role, string> = { heist: '#/grinch-heist', guard: '#/whoville-guard' };

export function SackPicture({ stolen }: { stolen: readonly number[] }): JSX.Element {
  return (
    <Art box="-80 -180 160 180">
      <Sack stolen={stolen} />
    </Art>
  );
}

export const barricadePicture: JSX.Element = (
  <Art box="-62 -84 124 90">
    <Barricade />
  </Art>
);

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

const faces: Record<Role, JSX.Element> = {
  heist: (
    <Art box="-96 -116 192 184">
      <ThiefHead mood="sly" />
    </Art>
  ),
  guard: (
    <Art box="-52 -58 104 100">
      <NeighborHead who="girl" mood="glad" />
    </Art>
  ),
};

/** Each role is a game of its own, so picking the other one follows a link. */
export function RoleChoice({ playing, words }: { playing: Role; words: StreetScreenWords }): JSX.Element {
  return (
    <nav class="who-roles" aria-label={words.roles.label}>
      {(['heist', 'guard'] as const).map((role) => (
        <a key={role} class="button" href={routes[role]} aria-current={role === playing ? 'page' : undefined}>
          {faces[role]}
          {words.roles[role]}
          {role === playing && <Icon name="check" />}
        </a>
      ))}
    </nav>
  );
}

export function RoleLink({ to, words }: { to: Role; words: StreetScreenWords }): JSX.Element {
  return (
    <a class="button" href={routes[to]}>
      {words.roles[to]}
    </a>
  );
}
