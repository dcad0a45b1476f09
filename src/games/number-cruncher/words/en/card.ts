import type { CardWords } from '../../../../text/game-words.ts';

export const card: CardWords = { name: 'NumberCruncher', subject: 'Numbers.', about: 'Find the secret!' };
