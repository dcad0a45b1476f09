import type { AttemptWords } from '../../en/teacher/attempt.ts';
import type { Catalogue } from '../../format.ts';

export const attempt: Catalogue<AttemptWords> = ({ number, date }) => ({
  title: (name) => `Último intento de ${name}`,
  none: 'Aún no hay ningún intento.',
  sound: 'Sin error',
  when: (game, difficulty, time) =>
    `${game} · ${difficulty} · ${date(time, { dateStyle: 'medium', timeStyle: 'short' })}`,
  inARow: (count) => `Ya son ${number(count)} errores seguidos.`,
  tip: 'Prueba esto:',
});
