import type { GuardTyping } from '../../en/typing/whoville-guard.ts';
import type { Catalogue } from '../../format.ts';
import { bothRoles } from '../whoville/terminal.ts';

export const words: Catalogue<GuardTyping> = () => ({
  ...bothRoles,
  about: 'Azar. ¡Sigue las huellas!',
  flags: {},
  verbs: { block: 'bloquear', clue: 'lupa', take: 'tomar', 'double-block': 'doble' },
  typing: [
    'Escribe qué casa bloquear, como bloquear 2.',
    'Con un poder, escribe lupa 2 o bloquear 1 3. Si lo detienes, escribe tomar lupa o tomar doble.',
  ],
  unknown: 'Eso no es una jugada. Prueba bloquear 2 o ayuda.',
  whichReward: 'Escribe tomar lupa o tomar doble.',
  block: 'Bloquea una casa. Más huellas, más probabilidad.',
  chance: (count, of) => `${count} de ${of}`,
});
