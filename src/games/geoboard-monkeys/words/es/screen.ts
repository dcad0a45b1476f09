import type { Catalogue } from '../../../../text/format.ts';
import type { ScreenWords } from '../en/screen.ts';

const HOLDS = { empty: '', monkey: ', con un mono', pinned: ', con un mono fijo' };

export const screenFor: Catalogue<ScreenWords> = (format) => ({
  board: {
    trees: 'Árboles. Muévete con las flechas. Intro pone un mono en un árbol, o lo quita.',
    tree: ({ x, y }, holds) => `Árbol ${x}, ${y}${HOLDS[holds]}`,
    changes: {
      placed: ({ x, y }) => `Un mono salta al árbol ${x}, ${y}.`,
      moved: ({ x, y }) => `El mono pasa al árbol ${x}, ${y}.`,
      removed: ({ x, y }) => `El mono deja el árbol ${x}, ${y}.`,
    },
    cannot: {
      pinned: 'Ese mono está fijo. Tiene que ser una esquina.',
      taken: 'Ese árbol ya tiene un mono.',
      'none-left': 'Todos los monos están en un árbol. Toca uno para quitarlo.',
      locked: 'Esta ronda terminó. Pulsa el botón amarillo.',
    },
    placedCount: (count) => format.plural(count, { one: '# mono colocado.', other: '# monos colocados.' }),
    howTo: 'Arrastra un mono a un árbol, o toca un árbol.',
    nowATree: 'Ahora toca un árbol para este mono.',
    undo: 'Deshacer',
    undone: 'Deshecho.',
    clear: 'Borrar',
    cleared: 'Borrado.',
  },
  generate: 'Generar campo de fuerza',
  whatIsIt: '¿Qué es?',
  nextShape: 'Siguiente figura',
  seeScore: 'Ver tus puntos',
  onePerCorner: 'Un mono por esquina.',
  pinnedCorners: 'Los monos fijos son esquinas.',
  areaNow: (area) => `Tu área es de ${area}.`,
  sameAgain: 'Primero mueve un mono.',
  moreHint: 'Pulsa Pista otra vez para saber más.',
  bananas: (count) => `${format.number(count)} bananas`,
  prize: (count) => `+${format.number(count)} bananas`,
  monkeysLeft: (count) => `Quedan ${format.number(count)} monos`,
  progress: { done: (name) => `${name}: construido`, toDo: (name) => `${name}: por construir` },
  legend: { equal: 'lados iguales', parallel: 'paralelos', right: 'ángulo recto' },
  examples: 'Todos estos valen.',
  corners: (places) => `Una figura con monos en ${format.list(places)}`,
  specialCases: { label: 'Si me piden un rombo y hago un cuadrado…', retry: 'Pídeme otro', accept: 'Que cuente' },
  explore: 'Explorar',
  nextForest: (name) => `Otra selva: ${name}`,
  album: {
    open: 'Álbum',
    title: 'Álbum de figuras',
    thisGame: 'Tus figuras',
    notBuilt: 'Sin construir',
    page: (page, pages) => `${format.number(page)} de ${format.number(pages)}`,
    another: (name) => `Ver otro ${name}`,
    stars: (count, most) => `${format.number(count)} de ${format.number(most)} estrellas.`,
    howStars: 'Una estrella por la figura, otra por no perder monos y otra por no usar pistas.',
  },
});
