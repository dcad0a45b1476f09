import type { Catalogue } from '../../../../text/format.ts';
import type { TypingWords } from '../../../../text/game-words.ts';
import type { GeoboardTypes } from '../../rules/types.ts';

const catalogue = () => ({
  about: 'Shapes. Build a forcefield!',
  flags: { specialCases: 'retry or accept: whether a square is tried again, or counts as a rhombus' },
  verbs: { generate: 'generate' },
  label: 'Corners',
  typing: [
    'Type every corner as across,up on one line, like 1,1 4,1 2,5',
    'You can leave out pinned monkeys. To ask about some corners, type hint and then the corners.',
  ],
  notPoints: 'Type two numbers for each corner, across and then up, like 1,1 4,1 2,5',
  solution: (points: string) => `These corners work: ${points}`,
});

export type GeoboardTyping = ReturnType<typeof catalogue> & TypingWords<GeoboardTypes>;
export const words: Catalogue<GeoboardTyping> = catalogue;
