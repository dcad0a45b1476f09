import type { HomeWords } from '../en/home.ts';
import type { Catalogue } from '../format.ts';

export const words: Catalogue<HomeWords> = () => ({
  welcome: '¡Hola! ¿A qué jugamos?',
  greeting: (initials) => `¡Hola, ${initials}! ¿A qué jugamos?`,
  cards: {
    geoboard: { name: 'Monos del Geoplano', subject: 'Figuras.', about: '¡Crea un escudo!' },
    cruncher: { name: 'NumberCruncher', subject: 'Números.', about: '¡Halla el secreto!' },
    whoville: { name: 'Whoville', subject: 'Azar.', about: '¡Escóndete o vigila!' },
  },
  roles: { 'grinch-heist': 'el golpe', 'whoville-guard': 'la guardia' },
  best: 'Récord',
  continue: 'Seguir',
  open: (action, game, role) => (role ? `${action} ${role}: ${game}` : `${action}: ${game}`),
  more: 'Más',
  links: { scores: 'Récords', progress: 'Mi progreso', explore: 'Explorar', teach: 'Docentes' },
});
