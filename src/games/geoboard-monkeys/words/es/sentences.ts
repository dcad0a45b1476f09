import type { Format } from '../../../../text/format.ts';
import type { Family } from '../../rules/families.ts';
import type { Terms } from '../en/terms.ts';
import type { Sentences } from '../explanation.ts';

const EXTRAS: Partial<Record<Family, string>> = {
  square: '4 lados iguales y 4 ángulos rectos',
  rectangle: '4 ángulos rectos',
  rhombus: '4 lados iguales',
};

export function sentencesFor(format: Format, { a, A, definitions, point, length, area }: Terms): Sentences {
  return {
    titles: {
      correct: '¡El campo de fuerza funciona!',
      accepted: '¡También vale!',
      special: '¡Caso especial! No pierdes monos.',
      close: '¡Casi!',
      wrong: '¡Todavía no!',
      size: '¡Solo falla el tamaño!',
    },
    built(family, tilted) {
      if (family === 'quadrilateral') return 'Eso es un cuadrilátero: una figura de 4 lados.';
      if (family === 'dart') return 'Eso es una punta de flecha: una cometa abollada.';
      return tilted ? `Eso es ${a(family)} girado.` : `Eso es ${a(family)}.`;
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
    flat(monkeys) {
      const places = format.list(monkeys.map(point));
      return monkeys.length === 1
        ? `El mono de ${places} está sobre un lado recto, así que no es una esquina.`
        : `Los monos de ${places} están cada uno sobre un lado recto, así que no son esquinas.`;
    },
    cornersShort: (shape, wanted, built) =>
      built
        ? `${A(shape)} tiene ${wanted} esquinas. Tu figura solo tiene ${built}.`
        : `${A(shape)} tiene ${wanted} esquinas. Una línea recta no tiene ninguna.`,
    notParallel(shape, pairs) {
      const yours = pairs ? 'Tu figura solo tiene un par paralelo.' : 'Tu figura no tiene lados paralelos.';
      if (shape === 'trapezoid') return `Un trapecio necesita un par de lados paralelos. ${yours}`;
      if (shape === 'parallelogram') return `Un paralelogramo necesita 2 pares de lados paralelos. ${yours}`;
      return `${A(shape)} necesita 4 lados iguales, en 2 pares paralelos. ${yours}`;
    },
    unequalSides: (shape) => `${A(shape)} necesita ${shape === 'isosceles-triangle' ? 2 : 4} lados que midan lo mismo.`,
    noRightAngle: (shape) =>
      shape === 'square'
        ? 'Tus 4 lados son iguales, pero un cuadrado también necesita ángulos rectos.'
        : `${A(shape)} necesita un ángulo recto. Tu triángulo no tiene ninguno.`,
    equalSides: 'Un triángulo escaleno no tiene lados iguales. Dos de los tuyos miden lo mismo.',
    wrongArea: (built, wanted) => `El área de tu figura es de ${area(built)}. Esta ronda pide ${wanted}.`,
    special(shape, built) {
      if (shape === 'rhombus')
        return 'Un cuadrado es un rombo especial: tiene 4 lados iguales y, además, ángulos rectos.';
      if (shape === 'parallelogram') return `${A(built)} es un paralelogramo especial, con ${EXTRAS[built]}.`;
      return 'Tiene 2 pares de lados paralelos. Para algunos libros es un trapecio especial. Para otros, no.';
    },
    advice: {
      add: (count) => format.plural(count, { one: 'Pon # mono más.', other: 'Pon # monos más.' }),
      remove: (count) => format.plural(count, { one: 'Quita # mono.', other: 'Quita # monos.' }),
      resize: (by) => (by > 0 ? `Añade ${area(by)} a tu figura.` : `Quita ${area(-by)} a tu figura.`),
      lessSpecial(shape) {
        if (shape === 'rhombus') return 'Ahora construye un rombo sin ángulos rectos.';
        if (shape === 'trapezoid') return 'Ahora construye uno con un solo par de lados paralelos.';
        return 'Ahora construye uno con 2 lados largos, 2 cortos y ningún ángulo recto.';
      },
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
      definition: (shape) => definitions[shape],
      which: (from) => `Prueba a mover el mono de ${point(from)}.`,
      move: (from, to) => `Mueve el mono de ${point(from)} a ${point(to)}.`,
      add: (to) => `Pon un mono en el árbol ${point(to)}.`,
      remove: (from) => `Quita el mono de ${point(from)}.`,
    },
  };
}
