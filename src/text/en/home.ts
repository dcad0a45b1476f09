import type { Catalogue } from '../format.ts';
import type { CardWords } from '../game-words.ts';

const cards = import.meta.glob('../../games/*/words/en/card.ts', { eager: true, import: 'card' });

const catalogue = () => ({
  welcome: 'Hi! What shall we play?',
  greeting: (initials: string) => `Hi, ${initials}! What shall we play?`,
  card: (name: string) => cards[`../../games/${name}/words/en/card.ts`] as CardWords,
  best: 'Best score',
  continue: 'Continue',
  open: (action: string, game: string, role?: string) => (role ? `${action} ${role}: ${game}` : `${action} ${game}`),
  more: 'More',
  links: { scores: 'High scores', progress: 'My progress', explore: 'Explore', join: 'My class', teach: 'Teachers' },
});

export type HomeWords = ReturnType<typeof catalogue>;
export const words: Catalogue<HomeWords> = catalogue;
