import type { Format } from '../../../../text/format.ts';
import type { Point } from '../../rules/board.ts';
import type { Family } from '../../rules/families.ts';
import type { Side } from '../../rules/figure.ts';
import type { Sentences } from '../en/sentences.ts';
import type { Terms } from '../en/terms.ts';

type Points = readonly Point[];

const EXTRAS: Partial<Record<Family, string>> = {
  square: '4 lados iguales y 4 ángulos rectos',
  rectangle: '4 ángulos rectos',
  rhombus: '4 lados iguales',
};

export function sentencesFor(format: Format, { a, A, point, length, area }: Terms): Sentences {
  const { plural } = format;
  const places = (points: Points): string => format.list(points.map(point));
  const span = ({ from, to }: Side): string => `de ${point(from)} a ${point(to)}`;
  return {
    titles: {
      correct: '¡El campo de fuerza funciona!',
      accepted: '¡También vale!',
      special: '¡Caso especial! No pierdes monos.',
      close: '¡Casi!',
      wrong: '¡Todavía no!',
      size: '¡Solo falla el tamaño!',
    },
    gist: {
      count: (shape, wanted, placed) => `${A(shape)} necesita ${wanted} monos, y tienes ${placed} en los árboles.`,
      spareTaken: 'Te sobraba un mono. Mira tu figura ahora.',
      flat: (count) =>
        plural(count, {
          one: 'Este mono está en un lado recto: no es una esquina.',
          other: 'Estos monos están en lados rectos: no son esquinas.',
        }),
      notParallel: 'Estos lados se acercan cada vez más: no son paralelos.',
      fourUnequal: (shape) => `Estos lados son distintos, pero ${a(shape)} necesita 4 iguales.`,
      noneEqual: 'No hay lados iguales, y un triángulo isósceles necesita 2.',
      twoEqual: 'Estos lados son iguales, y en un escaleno todos son distintos.',
      noRightAngle: 'La escuadra no encaja, así que no es un ángulo recto.',
      area: (built, wanted) => `Tu figura cubre ${area(built)}, pero tiene que cubrir ${wanted}.`,
      counts: (built, shape) => `${A(built)} cuenta como ${a(shape)} especial.`,
      lean: (built) => `Con ángulos rectos es ${a(built)}, así que inclínalo.`,
      stretch: 'Con lados iguales es un rombo, así que alarga dos.',
      twoPairs: 'Hay dos pares de lados paralelos, y solo necesitas uno.',
    },
    built: (family) => `Eso es ${a(family)}.`,
    builtTilted: (family) => `Eso es ${a(family)} girado.`,
    builtUnfamiliar: {
      quadrilateral: 'Eso es un cuadrilátero: una figura de 4 lados.',
      dart: 'Eso es una punta de flecha: una cometa abollada.',
    },
    inLine: 'Todos tus monos están en una línea recta.',
    lengths(lengths) {
      const items = lengths.map(length);
      const list = format.list(items);
      // Decimal commas would run into the commas of the list.
      return `Tus lados miden ${items.some((item) => item.includes(',')) ? list.replaceAll(', ', '; ') : list}.`;
    },
    has: {
      square: 'Tiene 4 lados iguales y 4 ángulos rectos.',
      triangle: 'Tiene 3 lados y 3 esquinas.',
      hexagon: 'Tiene 6 lados y 6 esquinas.',
      pentagon: 'Tiene 5 lados y 5 esquinas.',
      octagon: 'Tiene 8 lados y 8 esquinas.',
      rhombus: 'Sus 4 lados miden lo mismo.',
      parallelogram: 'Tiene 2 pares de lados paralelos.',
      'isosceles-triangle': 'Dos de sus lados miden lo mismo.',
      'right-triangle': 'Una de sus esquinas es un ángulo recto.',
      'scalene-triangle': 'Sus 3 lados tienen medidas distintas.',
      trapezoid: 'Tiene 4 lados, y dos son paralelos.',
    },
    hasArea: (built) => `Su área es de ${area(built)}, justo lo que se pide.`,
    praise: {
      tilted: (shape) => `¡Está girado y sigue siendo ${a(shape)}!`,
      dented: (shape) => `¡Está abollado y sigue siendo ${a(shape)}!`,
      uneven: (shape) => `¡No todos sus lados son iguales, y sigue siendo ${a(shape)}!`,
      also: (family) => `¡También es ${a(family)}!`,
    },
    needsMonkeys: (shape, count) => `${A(shape)} necesita ${count} monos, uno en cada esquina.`,
    monkeysPlaced: (count) => `Has puesto ${count}.`,
    flat: (monkeys) =>
      plural(monkeys.length, {
        one: `El mono de ${places(monkeys)} está sobre un lado recto, así que no es una esquina.`,
        other: `Los monos de ${places(monkeys)} están cada uno sobre un lado recto, así que no son esquinas.`,
      }),
    needsCorners: (shape, count) => `${A(shape)} tiene ${count} esquinas.`,
    cornersBuilt: (count) => `Tu figura solo tiene ${count}.`,
    noCorners: 'Una línea recta no tiene ninguna.',
    needsOnePair: (shape) => `${A(shape)} necesita un par de lados paralelos.`,
    needsTwoPairs: (shape) => `${A(shape)} necesita 2 pares de lados paralelos.`,
    onePairBuilt: 'Tu figura solo tiene un par paralelo.',
    noPairBuilt: 'Tu figura no tiene lados paralelos.',
    needsEqual: (shape, count) => `${A(shape)} necesita ${count} lados que midan lo mismo.`,
    leaningSquare: 'Tus 4 lados son iguales, pero un cuadrado también necesita ángulos rectos.',
    noRightAngle: 'Un triángulo rectángulo necesita un ángulo recto. Tu triángulo no tiene ninguno.',
    equalSides: 'Un triángulo escaleno no tiene lados iguales. Dos de los tuyos miden lo mismo.',
    wrongArea: (built, wanted) => `El área de tu figura es de ${area(built)}. Esta ronda pide ${wanted}.`,
    special: {
      rhombus: () => 'Un cuadrado es un rombo especial: tiene 4 lados iguales y, además, ángulos rectos.',
      parallelogram: (built) => `${A(built)} es un paralelogramo especial, con ${EXTRAS[built]}.`,
      trapezoid: () => 'Tiene 2 pares de lados paralelos. Para algunos libros es un trapecio especial. Para otros, no.',
    },
    advice: {
      add: (count) => plural(count, { one: 'Pon # mono más.', other: 'Pon # monos más.' }),
      remove: (count) => plural(count, { one: 'Quita # mono.', other: 'Quita # monos.' }),
      grow: (by) => `Añade ${area(by)} a tu figura.`,
      shrink: (by) => `Quita ${area(by)} a tu figura.`,
      rhombus: 'Ahora construye un rombo sin ángulos rectos.',
      parallelogram: 'Ahora construye uno con 2 lados largos, 2 cortos y ningún ángulo recto.',
      trapezoid: 'Ahora construye uno con un solo par de lados paralelos.',
      turn: 'Haz que el borde gire en cada mono.',
      onePair: 'Pon dos lados como las vías del tren.',
      twoPairs: 'Pon los lados opuestos como las vías del tren.',
      fourEqual: 'Acorta los lados largos o alarga los cortos.',
      twoEqual: 'Haz que un mono quede a la misma distancia de los otros dos.',
      rightAngle: 'Haz que dos lados se junten como en la esquina de un libro.',
      noneEqual: 'Mueve un mono para que los 3 lados sean distintos.',
    },
    hint: {
      ready: 'Tu figura está lista. ¡Genera el campo de fuerza!',
      which: (from) => `Prueba a mover el mono de ${point(from)}.`,
      move: (from, to) => `Mueve el mono de ${point(from)} a ${point(to)}.`,
      add: (to) => `Pon un mono en el árbol ${point(to)}.`,
      remove: (from) => `Quita el mono de ${point(from)}.`,
    },
    tooFew: [
      'Pon algunos monos en los árboles.',
      'Un mono marca un punto. Una figura necesita al menos 3.',
      'Dos monos forman una línea recta. Una figura necesita al menos 3.',
    ],
    also: (families) => `También es ${format.list(families.map(a))}.`,
    trapezoidNote: 'Algunos libros no lo cuentan como trapecio, porque tiene 2 pares de lados paralelos.',
    area: (figure) => `Su área es de ${area(figure.area)}.`,
    perimeter: (figure) => `Su perímetro mide ${length(figure.perimeter)} unidades.`,
    side: (side) => `El lado ${span(side)} mide ${length(side.length)}.`,
    parallel: (sides) => `Los lados ${format.list(sides.map(span))} son paralelos.`,
    rightAngles: (corners) =>
      plural(corners.length, {
        one: `Hay un ángulo recto en ${places(corners)}.`,
        other: `Hay ángulos rectos en ${places(corners)}.`,
      }),
    task: (shape) => `Construye ${a(shape)}`,
    narrowTasks: {
      rhombus: 'Construye un rombo que no sea un cuadrado',
      parallelogram: 'Construye un paralelogramo que no sea rectángulo ni rombo',
      trapezoid: 'Construye un trapecio que no sea un paralelogramo',
    },
    withArea: (wanted) => `con un área de ${area(wanted)}`,
    ending: {
      won: '¡Los monos están a salvo!',
      allBuilt: 'Construiste las 11 figuras.',
      sharing: (monkeys) => `Ahora ${monkeys} monos se reparten las bananas.`,
      lost: 'Esta vez ganan las águilas',
      noOctagon: 'Solo quedan 7 monos, y 7 no pueden formar un octágono.',
      fiveTaken: 'El águila se ha llevado 5 monos.',
      built: (count) => plural(count, { one: 'Construiste # figura.', other: 'Construiste # figuras.' }),
      tryHints: 'La próxima vez, una pista puede ayudarte.',
    },
  };
}
