import type { CardWords } from '../../game-words.ts';

export const card: CardWords = { name: 'NumberCruncher', subject: 'Números.', about: '¡Halla el secreto!' };
