import type { CardWords } from '../../../../text/game-words.ts';
import { cast } from './cast.ts';

export const card: CardWords = {
  name: cast.town,
  subject: 'Azar.',
  about: '¡Escóndete o vigila!',
  roles: { 'grinch-heist': 'el robo', 'whoville-guard': 'la guardia' },
};
