import type { CardWords } from '../../../../text/game-words.ts';
import { cast } from './cast.ts';

export const card: CardWords = {
  name: cast.town,
  subject: 'Chance.',
  about: 'Sneak or guard!',
  roles: { 'grinch-heist': 'the heist', 'whoville-guard': 'the watch' },
};
