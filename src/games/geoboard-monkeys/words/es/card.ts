import type { CardWords } from '../../../../text/game-words.ts';

export const card: CardWords = { name: 'Monos del Geoplano', subject: 'Figuras.', about: '¡Crea un escudo!' };
