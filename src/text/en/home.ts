import type { GameId } from '../../games/index.ts';
import type { Catalogue } from '../format.ts';

const roles: Partial<Record<GameId, string>> = { 'grinch-heist': 'the heist', 'whoville-guard': 'the guard' };

const catalogue = () => ({
  welcome: 'Hi! What shall we play?',
  greeting: (initials: string) => `Hi, ${initials}! What shall we play?`,
  cards: {
    geoboard: { name: 'Geoboard Monkeys', subject: 'Shapes.', about: 'Build a forcefield!' },
    cruncher: { name: 'NumberCruncher', subject: 'Numbers.', about: 'Find the secret!' },
    whoville: { name: 'Whoville', subject: 'Chance.', about: 'Sneak or guard!' },
  },
  roles,
  best: 'Best score',
  continue: 'Continue',
  open: (action: string, game: string, role?: string) => (role ? `${action} ${role}: ${game}` : `${action} ${game}`),
  more: 'More',
  links: { scores: 'High scores', progress: 'My progress', explore: 'Explore', teach: 'For teachers' },
});

export type HomeWords = ReturnType<typeof catalogue>;
export const words: Catalogue<HomeWords> = catalogue;
