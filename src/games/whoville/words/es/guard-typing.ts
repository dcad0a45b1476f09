import type { Catalogue } from '../../../../text/format.ts';
import type { GuardTyping } from '../en/guard-typing.ts';
import { bothRoles } from './terminal.ts';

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
