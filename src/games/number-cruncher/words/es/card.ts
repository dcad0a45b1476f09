import type { CardWords } from '../../../../text/game-words.ts';

export const card: CardWords = { name: 'NumberCruncher', subject: 'Números.', about: '¡Halla el secreto!' };
