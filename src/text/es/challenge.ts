import type { ChallengeWords } from '../en/challenge.ts';
import type { Catalogue } from '../format.ts';

export const words: Catalogue<ChallengeWords> = (format) => ({
  title: 'Reta a alguien',
  dare: (score) => (score > 0 ? `¿Puedes superar ${format.number(score)}?` : '¿Te atreves?'),
  about: 'Jugará la misma partida que tú. Puede escanear el código o abrir el enlace.',
  code: 'Código QR del enlace',
  link: 'Enlace a esta partida',
  copy: 'Copiar',
  copied: '¡Copiado! Ya puedes enviarlo.',
  copyByHand: 'El enlace está seleccionado. Cópialo con el teclado o con el menú.',
  onlyHere: 'Este enlace solo funciona en este equipo. ¡Toca jugar por turnos!',
});
