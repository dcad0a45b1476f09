import type { Catalogue } from '../../../../text/format.ts';
import type { TypingWords } from '../../../../text/game-words.ts';
import type { CruncherTypes } from '../../rules/types.ts';

const catalogue = () => ({
  about: 'Numbers. Find the secret!',
  flags: { levels: 'a whole number from 1: win after this many levels' },
  verbs: { guess: 'guess' },
  typing: ['Type a number and press Enter.'],
  label: 'Your guess',
});

export type CruncherTyping = ReturnType<typeof catalogue> & TypingWords<CruncherTypes>;
export const words: Catalogue<CruncherTyping> = catalogue;
