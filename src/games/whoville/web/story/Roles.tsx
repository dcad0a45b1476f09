import './roles.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { StreetScreenWords } from '../../words/en/street-screen.ts';
import { NeighborHead } from '../art/Neighbor.tsx';
import { Art } from '../art/shapes.tsx';
import { ThiefHead } from '../art/ThiefHead.tsx';

type Role = 'heist' | 'guard';

const routes: Record<Role, string> = { heist: '#/grinch-heist', guard: '#/whoville-guard' };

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
