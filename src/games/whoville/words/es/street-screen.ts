import type { Catalogue } from '../../../../text/format.ts';
import type { StreetScreenWords } from '../en/street-screen.ts';

export const streetScreen: Catalogue<StreetScreenWords> = (format) => ({
  roles: {
    label: 'Elige tu bando',
    heist: 'Robar los regalos',
    guard: 'Vigilar la calle',
  },
  street: 'La calle',
  moves: 'Tus jugadas',
  news: 'Lo que pasa',
  score: (score) => `Puntos ${format.number(score)}`,
  showAnswer: 'Dímelo',
  logButton: 'Diario',
  logTitle: 'La noche hasta ahora',
  logEmpty: 'Aún no ha pasado nada. ¡Haz tu primera jugada!',
  notFound: 'Por encontrar',
  pickTwo: 'Elige 2 casas',
  pair: (first, second) => `Casas ${first} y ${second}`,
  chance: (count, total) => `${count} de ${total}`,
  endingsSeen: (count, total) => `Finales que has visto: ${count} de ${total}`,
});
