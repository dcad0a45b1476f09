import './roles.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { Role } from '../../rules/review.ts';
import type { SharedSentences } from '../../words/en/shared.ts';
import { NeighborFace } from '../art/Neighbor.tsx';
import { ThiefFace } from '../art/ThiefHead.tsx';

const ROLES = ['grinch-heist', 'whoville-guard'] as const;

const faces: Record<Role['id'], JSX.Element> = {
  'grinch-heist': <ThiefFace mood="sly" />,
  'whoville-guard': <NeighborFace who="girl" mood="glad" />,
};

/** Each role is a game of its own, so picking the other one follows a link. */
export function RoleChoice({ playing, words }: { playing: Role['id']; words: SharedSentences }): JSX.Element {
  return (
    <nav class="who-roles" aria-label={words.roles.label}>
      {ROLES.map((role) => (
        <a key={role} class="button" href={`#/${role}`} aria-current={role === playing ? 'page' : undefined}>
          {faces[role]}
          {words.roles[role]}
          {role === playing && <Icon name="check" />}
        </a>
      ))}
    </nav>
  );
}

export function RoleLink({ from, words }: { from: Role['id']; words: SharedSentences }): JSX.Element {
  const to = ROLES[from === 'grinch-heist' ? 1 : 0];
  return (
    <a class="button" href={`#/${to}`}>
      {words.switchTo[to]}
    </a>
  );
}
