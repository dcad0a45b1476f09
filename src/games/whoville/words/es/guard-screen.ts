import type { Catalogue } from '../../../../text/format.ts';
import { FOOTPRINTS, ROUNDS } from '../../rules/guard/actions.ts';
import type { GuardScreenWords } from '../en/guard-screen.ts';
import { streetScreen } from './street-screen.ts';

export const guardScreen: Catalogue<GuardScreenWords> = (format) => ({
  ...streetScreen(format),
  round: (round) => `Ronda ${round} de ${ROUNDS}`,
  stops: (stops) => `Paradas: ${stops}`,
  toGo: (count) => (count > 0 ? `${count} más y salvas la Navidad` : '¡La Navidad está a salvo!'),
  tooLate: '¡Salva los regalos que puedas!',
  teach: [
    `Seguirá 1 de estas ${FOOTPRINTS} huellas. ¿Adónde es más probable que vaya?`,
    'Toca una casa para mover tu barrera. Luego toca Bloquear.',
  ],
  prompt: '¡Huellas nuevas! ¿Qué casa vas a bloquear?',
  reminder: (powerUp) => `¡Huellas nuevas! Puedes usar tu ${powerUp}.`,
  afterClue: 'Ahora bloquea una casa.',
  ask: (house) => `Mirar en la casa ${house}`,
  stopsHim: (count, total) => `Lo para ${count} de ${total}`,
  needTwo: 'Toca otra casa más. Luego toca Bloquear.',
  putBack: 'Guardarla',
  justOne: 'Solo 1 casa',
  notFound: 'Páralo para ganarla',
  nextRound: 'Para otra ronda',
  answers: { lower: '¡Menor!', higher: '¡Mayor!', here: '¡Aquí!' },
  cries: { stopped: '¡Uf!', missed: '¡Ji, ji!' },
  bestStops: (stops) => `Más paradas en una noche: ${stops} de ${ROUNDS}`,
  endings: { saved: 'Navidad salvada', lost: 'Navidad perdida' },
});
