import type { HomeWords } from '../en/home.ts';
import type { Catalogue } from '../format.ts';
import type { CardWords } from '../game-words.ts';

const cards = import.meta.glob('../../games/*/words/es/card.ts', { eager: true, import: 'card' });

export const words: Catalogue<HomeWords> = () => ({
  welcome: '¡Hola! ¿A qué jugamos?',
  greeting: (initials) => `¡Hola, ${initials}! ¿A qué jugamos?`,
  card: (name) => cards[`../../games/${name}/words/es/card.ts`] as CardWords,
  best: 'Récord',
  continue: 'Seguir',
  open: (action, game, role) => (role ? `${action} ${role}: ${game}` : `${action}: ${game}`),
  more: 'Más',
  links: { scores: 'Récords', progress: 'Progreso', explore: 'Explorar', join: 'Mi clase', teach: 'Docentes' },
});
