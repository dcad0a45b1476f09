import type { HomeWords } from '../en/home.ts';
import type { Catalogue } from '../format.ts';
import { cast } from './whoville/cast.ts';

export const words: Catalogue<HomeWords> = () => ({
  welcome: '¡Hola! ¿A qué jugamos?',
  greeting: (initials) => `¡Hola, ${initials}! ¿A qué jugamos?`,
  cards: {
    geoboard: { name: 'Monos del Geoplano', subject: 'Figuras.', about: '¡Crea un escudo!' },
    cruncher: { name: 'NumberCruncher', subject: 'Números.', about: '¡Halla el secreto!' },
    whoville: { name: cast.town, subject: 'Azar.', about: '¡Escóndete o vigila!' },
  },
  roles: { 'grinch-heist': 'el robo', 'whoville-guard': 'la guardia' },
  best: 'Récord',
  continue: 'Seguir',
  open: (action, game, role) => (role ? `${action} ${role}: ${game}` : `${action}: ${game}`),
  more: 'Más',
  links: { scores: 'Récords', progress: 'Progreso', explore: 'Explorar', join: 'Mi clase', teach: 'Docentes' },
});
