import type { Catalogue } from '../../../../text/format.ts';
import type { TypingWords } from '../../../../text/game-words.ts';
import type { HeistTypes } from '../../rules/heist/types.ts';
import { bothRoles } from './terminal.ts';

const catalogue = () => ({
  ...bothRoles,
  about: 'Chance. Sneak off with every present!',
  flags: {},
  verbs: { sneak: 'sneak', grab: 'grab', hide: 'hide', suit: 'suit', sack: 'sack' },
  typing: [
    'Type a move and a house, like sneak 2 or grab 1. Or type hide.',
    'With a power-up, type suit 2 or sack 1 3.',
  ],
  unknown: 'That is not a move. Try sneak 2, grab 2, hide or help.',
  twoHouses: 'The Double Sack needs two houses, like sack 1 3.',
  noise: (noise: number) => `noise ${noise}`,
  suspicion: 'Suspicion',
  turn: 'Turn',
  sneak: (faces: number, of: number) => `It works ${faces} times in ${of}. It adds the house’s noise.`,
});

export type HeistTyping = ReturnType<typeof catalogue> & TypingWords<HeistTypes>;
export const words: Catalogue<HeistTyping> = catalogue;
