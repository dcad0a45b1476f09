import type { Catalogue } from '../../../../text/format.ts';
import type { ExploreWords } from '../en/explore.ts';
import { words as gameWords } from './game.ts';

export const words: Catalogue<ExploreWords> = (format) => ({
  game: gameWords(format),
  title: 'Explorar figuras',
  sign: 'Sin águila. ¡Construye lo que quieras!',
  help: [
    'Pon monos en los árboles. Se unen al instante, y verás el nombre de la figura.',
    'Una figura puede tener muchos nombres. Un cuadrado también es un rectángulo y un rombo.',
    'El área es cuántos cuadrados caben dentro. El perímetro es lo que mide todo el borde.',
    'Pulsa Compartir para tener un enlace a tu tablero.',
  ],
  badLink: 'Una parte de ese enlace estaba rota. Esto es lo que pudimos leer.',
  share: {
    open: 'Compartir',
    title: 'Comparte tu tablero',
    about: 'Este enlace abre tus monos, tal como están.',
  },
});
