import type { CardWords } from '../../../../text/game-words.ts';

export const card: CardWords = { name: 'Geoboard Monkeys', subject: 'Shapes.', about: 'Build a forcefield!' };
