import type { HomeWords } from '../en/home.ts';
import type { Catalogue } from '../format.ts';

export const words: Catalogue<HomeWords> = () => ({
  welcome: '¡Hola! ¿A qué jugamos?',
  greeting: (initials) => `¡Hola, ${initials}! ¿A qué jugamos?`,
  best: 'Récord',
  continue: 'Seguir',
  open: (action, game, role) => (role ? `${action} ${role}: ${game}` : `${action}: ${game}`),
  trail: 'Retos',
  openTrail: (subject) => `Retos: ${subject}`,
  offer: { about: 'Para una persona mayor: el navegador puede borrar las partidas.', open: 'Guardar copia' },
  more: 'Más',
  links: { scores: 'Récords', progress: 'Progreso', explore: 'Explorar', join: 'Mi clase', teach: 'Docentes' },
});
