import type { CardWords } from '../../game-words.ts';
import { cast } from '../whoville/cast.ts';

export const card: CardWords = {
  name: cast.town,
  subject: 'Chance.',
  about: 'Sneak or guard!',
  roles: { 'grinch-heist': 'the heist', 'whoville-guard': 'the watch' },
};
