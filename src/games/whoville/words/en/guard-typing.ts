import type { Catalogue } from '../../../../text/format.ts';
import type { TypingWords } from '../../../../text/game-words.ts';
import type { GuardTypes } from '../../rules/guard/types.ts';
import { bothRoles } from './terminal.ts';

const catalogue = () => ({
  ...bothRoles,
  about: 'Chance. Follow the footprints!',
  flags: {},
  verbs: { block: 'block', clue: 'clue', take: 'take', 'double-block': 'double' },
  typing: [
    'Type a house to block, like block 2.',
    'With a power-up, type clue 2 or block 1 3. After a stop, type take clue or take double.',
  ],
  unknown: 'That is not a move. Try block 2 or help.',
  whichReward: 'Type take clue or take double.',
  block: 'Block a house. More footprints, more chance.',
  chance: (count: number, of: number) => `${count} in ${of}`,
});

export type GuardTyping = ReturnType<typeof catalogue> & TypingWords<GuardTypes>;
export const words: Catalogue<GuardTyping> = catalogue;
