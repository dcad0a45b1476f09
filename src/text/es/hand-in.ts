import type { HandInWords } from '../en/hand-in.ts';
import type { Catalogue } from '../format.ts';

export const words: Catalogue<HandInWords> = () => ({
  title: 'Entregar',
  about: 'Copia este enlace y envíalo a tu docente.',
  holds: 'Lleva tus respuestas y tus iniciales, y nada más sobre ti.',
  link: 'Tu enlace para entregar',
  copy: 'Copiar',
  copied: '¡Copiado! Ahora envíalo a tu docente.',
  copyByHand: 'El enlace está seleccionado. Cópialo con el teclado o con el menú.',
});
