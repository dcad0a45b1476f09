import type { CardWords } from '../../game-words.ts';

export const card: CardWords = { name: 'NumberCruncher', subject: 'Numbers.', about: 'Find the secret!' };
