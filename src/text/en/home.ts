import type { GameId } from '../../games/index.ts';
import type { Catalogue } from '../format.ts';
import { cast } from './whoville/cast.ts';

const roles: Partial<Record<GameId, string>> = { 'grinch-heist': 'the heist', 'whoville-guard': 'the watch' };

const catalogue = () => ({
  welcome: 'Hi! What shall we play?',
  greeting: (initials: string) => `Hi, ${initials}! What shall we play?`,
  cards: {
    geoboard: { name: 'Geoboard Monkeys', subject: 'Shapes.', about: 'Build a forcefield!' },
    cruncher: { name: 'NumberCruncher', subject: 'Numbers.', about: 'Find the secret!' },
    whoville: { name: cast.town, subject: 'Chance.', about: 'Sneak or guard!' },
  },
  roles,
  best: 'Best score',
  continue: 'Continue',
  open: (action: string, game: string, role?: string) => (role ? `${action} ${role}: ${game}` : `${action} ${game}`),
  more: 'More',
  links: { scores: 'High scores', progress: 'My progress', explore: 'Explore', join: 'My class', teach: 'Teachers' },
});

export type HomeWords = ReturnType<typeof catalogue>;
export const words: Catalogue<HomeWords> = catalogue;
