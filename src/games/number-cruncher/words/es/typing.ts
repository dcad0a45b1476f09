import type { Catalogue } from '../../../../text/format.ts';
import type { CruncherTyping } from '../en/typing.ts';

export const words: Catalogue<CruncherTyping> = () => ({
  about: 'Números. ¡Encuentra el secreto!',
  flags: { levels: 'un número entero desde 1: ganas tras esos niveles' },
  verbs: { guess: 'adivinar' },
  typing: ['Escribe un número y pulsa Enter.'],
  label: 'Tu número',
});
