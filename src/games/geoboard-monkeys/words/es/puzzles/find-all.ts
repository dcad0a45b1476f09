import type { FindAllSentences } from '../../en/puzzles/find-all.ts';
import type { Terms } from '../../en/terms.ts';

export const findAllSentences = ({ a, A, names }: Terms): FindAllSentences => ({
  about: {
    name: 'Búscalos todos',
    can: 'Busca todas las figuras distintas y reconoce las que solo están giradas o volteadas',
    atHome:
      'Dibujen triángulos en una trama de nueve puntos y recórtenlos. Gírenlos y voltéenlos para ver cuáles son iguales.',
  },
  prompt: (family, total) => `Encuentra ${total} ${names[family]}s distintos`,
  onPaper: (family, total) =>
    `Dibuja ${total} ${names[family]}s distintos, con las esquinas en los puntos. Si solo se mueve, se gira o se voltea, no es distinto.`,
  board: (size) => `Hay ${size} filas de ${size} árboles.`,
  found: (count, total) => `Llevas ${count} de ${total}.`,
  nudges: {
    triangle: 'Deja quietos dos monos. Prueba el tercero en cada árbol.',
    square: 'Prueba con pequeños y grandes. Luego prueba con inclinados.',
    quadrilateral: 'Mueve un mono cada vez. También valen las figuras con entrantes.',
  },
  fresh: (family) => `¡Uno nuevo! Es ${a(family)}.`,
  freshSquare: (area) => `¡Uno nuevo! Cubre ${area}.`,
  twin: (place) => `Encaja justo sobre el número ${place}. Ya lo tienes.`,
  not: (family) => `Eso no es ${a(family)}.`,
  needs: (family, corners) => `${A(family)} tiene ${corners} esquinas, y sus lados no se cruzan.`,
  why: 'Si una figura encaja sobre otra al deslizarla, girarla o voltearla, son iguales. Se llaman congruentes.',
});
