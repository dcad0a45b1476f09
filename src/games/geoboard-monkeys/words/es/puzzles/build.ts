import type { Format } from '../../../../../text/format.ts';
import type { BuildSentences } from '../../en/puzzles/build.ts';
import type { Terms } from '../../en/terms.ts';

export const buildSentences = ({ plural }: Format, { a, A }: Terms): BuildSentences => ({
  about: {
    name: 'Construye',
    can: 'Termina una figura a partir de algunas de sus esquinas, aunque esté inclinada',
    canAt: {
      easy: 'Encuentra la última esquina de una figura',
      medium: 'Termina una figura a partir de dos de sus esquinas',
    },
    atHome: 'Ponga dos monedas en papel cuadriculado. Pida dos más para formar un cuadrado, una cometa y un rombo.',
  },
  habits: {
    'special-case': 'Construye un caso especial, como un cuadrado, cuando se le pide una figura que no lo sea.',
  },
  mistakes: {
    'special-case': {
      name: 'Construyó un caso especial',
      child: 'Ese es un caso especial. Construye uno común.',
      tip: 'Hagan un cuadrado con cuatro palitos y empújenlo de lado. Pregunte qué cambió y qué sigue igual.',
    },
    'corner-count': {
      name: 'Otro número de esquinas',
      child: 'Pon un mono en cada esquina.',
      tip: 'Toquen y cuenten las esquinas de un libro, una baldosa y una tostada.',
    },
    'flat-corner': {
      name: 'Una esquina en un lado recto',
      child: 'La liana debe girar en cada mono.',
      tip: 'Caminen por el borde de una figura en el suelo. Hay una esquina donde hay que girar.',
    },
    'not-parallel': {
      name: 'Lados no paralelos',
      child: 'Los lados paralelos van en la misma dirección.',
      tip: 'Pongan un lápiz sobre cada uno de dos lados. Pregunte si los lápices llegarían a juntarse.',
    },
    'unequal-sides': {
      name: 'Lados desiguales',
      child: 'Estos lados deben medir lo mismo.',
      tip: 'Marquen el largo de un lado en una tira de papel y compárenlo con los demás.',
    },
    'no-right-angle': {
      name: 'Sin ángulo recto',
      child: 'Un ángulo recto es como la esquina de un libro.',
      tip: 'Prueben las esquinas de la casa con la esquina de una hoja de papel.',
    },
  },
  task: (shape) => `Construye ${a(shape)}`,
  tiltedTask: (shape) => `Construye ${a(shape)} en diagonal`,
  onPaper: (shape, tilted, butNot) =>
    `Dibuja ${a(shape)}${tilted ? ' en diagonal' : ''}${butNot}. Cada punto grande es una esquina.`,
  butNot: {
    rectangle: ' que no sea un cuadrado',
    rhombus: ' que no sea un cuadrado',
    parallelogram: ' que no sea rectángulo ni rombo',
    trapezoid: ' que no sea un paralelogramo',
    kite: ' sin entrantes, que no sea un rombo',
  },
  pinned: (places) => `Hay monos fijos en ${places}.`,
  toPlace: (count) => plural(count, { one: 'Pon # mono más.', other: 'Pon # monos más.' }),
  needs: {
    square: 'Un cuadrado tiene 4 lados iguales y 4 ángulos rectos.',
    rectangle: 'Un rectángulo tiene 4 ángulos rectos.',
    rhombus: 'Un rombo tiene 4 lados, y todos miden lo mismo.',
    parallelogram: 'Un paralelogramo tiene 2 pares de lados paralelos.',
    trapezoid: 'Un trapecio tiene un par de lados paralelos.',
    kite: 'Una cometa tiene 2 pares de lados vecinos iguales.',
    'isosceles-triangle': 'Un triángulo isósceles tiene 2 lados que miden lo mismo.',
    'right-triangle': 'Un triángulo rectángulo tiene un ángulo recto.',
  },
  faults: {
    'corner-count': (shape) => `Cuenta las esquinas. Eso no es ${a(shape)}.`,
    'flat-corner': () => 'Hay tres monos en línea. El del medio no es esquina.',
    'not-parallel': () => 'Estos lados se juntarían, así que no son paralelos.',
    'unequal-sides': (shape) => `Estos lados miden distinto. ${A(shape)} necesita lados iguales.`,
    'no-right-angle': () => 'La escuadra no encaja. Ese no es un ángulo recto.',
  },
  special: (built, shape) => `Eso es ${a(built)}: ${a(shape)} especial. Busca otra forma.`,
  twoPairs: 'Hay dos pares de lados paralelos. Deja solo un par.',
  dent: 'Esta esquina apunta hacia dentro. Haz una cometa sin entrantes.',
  upright: (shape) => `Eso es ${a(shape)}, pero no está en diagonal.`,
  built: (family) => `Construiste ${a(family)}.`,
  parallel: 'Los lados paralelos van en la misma dirección, como las vías del tren.',
});
