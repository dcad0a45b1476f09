import type { RoundWords } from '../en/round.ts';
import type { Terms } from '../en/terms.ts';

const ANY_SIDES = 'Sus lados pueden tener cualquier medida. Hasta puede estar abollado.';

export function roundWordsFor({ a, point }: Terms): RoundWords {
  return {
    round: (round) => `Ronda ${round} de 11`,
    pinned: (monkeys) => `Los monos de ${monkeys.map(point).join(' y ')} están fijos. Tienen que ser esquinas.`,
    whatIs: (shape) => `¿Qué es ${a(shape)}?`,
    notes: {
      square: 'Un ángulo recto es como la esquina de un libro. Un cuadrado girado sigue siendo un cuadrado.',
      triangle: 'Puede ser ancho, estrecho o estar al revés.',
      hexagon: ANY_SIDES,
      pentagon: ANY_SIDES,
      octagon: ANY_SIDES,
      rhombus: 'Un cuadrado es un rombo especial.',
      parallelogram: 'Los rectángulos, los rombos y los cuadrados son paralelogramos especiales.',
      trapezoid: 'Los libros no se ponen de acuerdo en si un paralelogramo es también un trapecio.',
    },
    nearMisses: {
      square: 'No es un cuadrado: no todos sus lados son iguales.',
      triangle: 'No es un triángulo: tiene 4 lados.',
      hexagon: 'No es un hexágono: solo tiene 5 lados.',
      pentagon: 'No es un pentágono: un mono está sobre un lado recto, así que solo tiene 4 esquinas.',
      octagon: 'No es un octágono: solo tiene 7 lados.',
      rhombus: 'No es un rombo: tiene 2 lados largos y 2 cortos.',
      parallelogram: 'No es un paralelogramo: solo tiene un par de lados paralelos.',
      'isosceles-triangle': 'No es isósceles: no hay dos lados que midan lo mismo.',
      'right-triangle': 'No es un triángulo rectángulo: ninguna esquina es un ángulo recto.',
      'scalene-triangle': 'No es escaleno: 2 lados miden lo mismo.',
      trapezoid: 'No es un trapecio: no tiene lados paralelos.',
    },
    roundWon: (bananas) => `El águila pasa volando y no ve nada. ¡Ganas ${bananas} bananas!`,
    monkeyTaken: (monkeysLeft) => `El águila se lleva un mono. Quedan ${monkeysLeft} monos.`,
    stars: (count) => `${count} de 3 estrellas`,
  };
}
