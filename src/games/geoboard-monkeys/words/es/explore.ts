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
    'Ocultar esconde los nombres. Girar gira tu figura. Fijar la guarda mientras construyes otra.',
    'Pulsa Compartir para tener un enlace a tu tablero.',
  ],
  badLink: 'Una parte de ese enlace estaba rota. Esto es lo que pudimos leer.',
  tools: {
    hide: { none: 'Ocultar', all: 'Ver marcas', names: 'Ver nombres' },
    turn: 'Girar',
    hold: 'Fijar',
    letGo: 'Soltar',
  },
  hidden: 'Los nombres y las medidas están ocultos.',
  whatIsIt: '¿Qué figura es? ¿Cómo lo sabes?',
  buildFirst: 'Primero construye una figura.',
  turned: (degrees) => `Girada ${format.number(degrees)}°.`,
  nowHeld: 'La figura naranja se queda. Ahora construye otra.',
  letGo: 'La figura naranja ya no está.',
  held: (name, area, perimeter) =>
    `Fijada: ${name}. Área ${format.number(area)}, perímetro ${perimeter.replace('~', 'de unos ')}.`,
  share: {
    open: 'Compartir',
    title: 'Comparte tu tablero',
    about: 'Este enlace abre tus monos, tal como están.',
  },
});
