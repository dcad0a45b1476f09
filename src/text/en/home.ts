import type { Catalogue } from '../format.ts';

const catalogue = () => ({
  welcome: 'Hi! What shall we play?',
  greeting: (initials: string) => `Hi, ${initials}! What shall we play?`,
  best: 'Best score',
  continue: 'Continue',
  open: (action: string, game: string, role?: string) => (role ? `${action} ${role}: ${game}` : `${action} ${game}`),
  trail: 'Puzzles',
  openTrail: (subject: string) => `Puzzles: ${subject}`,
  offer: { about: 'For a grown-up: this browser may forget these games.', open: 'Back up' },
  more: 'More',
  links: { scores: 'High scores', progress: 'My progress', explore: 'Explore', join: 'My class', teach: 'Teachers' },
});

export type HomeWords = ReturnType<typeof catalogue>;
export const words: Catalogue<HomeWords> = catalogue;
