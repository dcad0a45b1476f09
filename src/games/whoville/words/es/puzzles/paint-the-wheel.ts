import type { Catalogue } from '../../../../../text/format.ts';
import type { PaintSentences } from '../../en/puzzles/paint-the-wheel.ts';

export const paint: Catalogue<PaintSentences> = ({ number, plural }) => ({
  about: {
    name: 'Píntala',
    can: 'Construye una probabilidad dada, como 3 de 4 en una ruleta de 12 partes',
    atHome:
      'Divida un plato de papel en 8 partes. Pida que lo pinte para que un lápiz que gira gane 1 de cada 4 veces.',
  },
  prompt: (chance) => `Pinta la ruleta para ganar ${chance} veces.`,
  onPaper: (chance) => `Colorea partes para ganar ${chance} veces. ¿Cuántas coloreaste?`,
  describe: (slices) => `La ruleta tiene ${number(slices)} partes iguales. Una parte pintada gana un regalo.`,
  nudge: (wins, outOf) => `Mira las partes en grupos de ${number(outOf)}. Pinta ${number(wins)} en cada grupo.`,
  slices: (count) => plural(count, { one: '# parte', other: '# partes' }),
  field: 'Partes pintadas',
  wanted: (chance) => `Se pide: ${chance}`,
  yours: (chance) => `Tu ruleta: ${chance}`,
  painted: (chance) => `La ruleta: ${chance}`,
  needPaint: 'Pulsa algunas partes para pintarlas.',
  tooMany: (slices) => `La ruleta solo tiene ${number(slices)} partes.`,
  right: (wins, outOf, painted) => `${number(wins)} de cada ${number(outOf)} partes son ${painted}.`,
  top: (wins, outOf) => `Pinta ${number(wins)} de cada ${number(outOf)} partes, no solo ${number(wins)} en total.`,
  bottom: (outOf) => `El ${number(outOf)} dice el tamaño de cada grupo, no cuántas pintar.`,
  tooOften: (painted) => `${painted} es demasiado. Pinta menos partes.`,
  tooSeldom: (painted) => `${painted} es muy poco. Pinta más partes.`,
  why: (slices, groups, outOf) =>
    `${number(slices)} partes forman ${plural(groups, { one: '# grupo', other: '# grupos' })} de ${number(outOf)}.`,
  mistakes: {
    'painted-the-top': {
      name: 'Pintó el primer número',
      child: 'Pinta esa cantidad en cada grupo, por toda la ruleta.',
      tip: 'Ponga 12 botones en grupos de 4. Para «3 de 4», tomen 3 de cada grupo y cuenten los que tomaron.',
    },
    'painted-the-bottom': {
      name: 'Pintó el segundo número',
      child: 'El segundo número es el tamaño de cada grupo.',
      tip: 'Diga «1 de cada 4» en voz alta. Pida que rodee grupos de 4 en un papel y que pinte 1 en cada uno.',
    },
  },
  habits: {
    'painted-the-top': 'Pinta 3 partes para «3 de 4», tenga las que tenga la ruleta',
    'painted-the-bottom': 'Pinta 4 partes para «3 de 4», tenga las que tenga la ruleta',
  },
});
