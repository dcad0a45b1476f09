import type { Catalogue, Format } from '../../../../../text/format.ts';

const sentences = ({ number, plural }: Format) => ({
  about: {
    name: 'Paint it',
    can: 'Makes a given chance, such as 3 out of 4 on a wheel of 12 slices',
    atHome: 'Cut a paper plate into 8 slices. Ask them to paint it so that a spinning pencil wins 1 time out of 4.',
  },
  prompt: (chance: string) => `Paint the wheel. Make the chance ${chance}.`,
  onPaper: (chance: string) => `Shade slices to make the chance ${chance}. How many did you shade?`,
  describe: (slices: number) => `The wheel has ${number(slices)} equal slices. A painted slice wins a present.`,
  nudge: (wins: number, outOf: number) =>
    `Take the slices in groups of ${number(outOf)}. Paint ${number(wins)} in each group.`,
  slices: (count: number) => plural(count, { one: '# slice', other: '# slices' }),
  field: 'Slices to paint',
  wanted: (chance: string) => `Wanted: ${chance}`,
  yours: (chance: string) => `Your wheel: ${chance}`,
  painted: (chance: string) => `The wheel: ${chance}`,
  needPaint: 'Press some slices to paint them.',
  tooMany: (slices: number) => `The wheel has only ${number(slices)} slices.`,
  right: (wins: number, outOf: number, painted: string) =>
    `${number(wins)} in every ${number(outOf)} slices makes ${painted}.`,
  top: (wins: number, outOf: number) =>
    `Paint ${number(wins)} in every ${number(outOf)} slices, not just ${number(wins)} in all.`,
  bottom: (outOf: number) => `The ${number(outOf)} says how big each group is, not how many to paint.`,
  tooOften: (painted: string) => `${painted} is too big a share. Paint fewer slices.`,
  tooSeldom: (painted: string) => `${painted} is too small a share. Paint more slices.`,
  why: (slices: number, groups: number, outOf: number) =>
    `${number(slices)} slices make ${plural(groups, { one: '# group', other: '# groups' })} of ${number(outOf)}.`,
  mistakes: {
    'painted-the-top': {
      name: 'Painted the first number',
      child: 'Paint that many in every group, all the way around.',
      tip: 'Put 12 buttons in groups of 4. For “3 out of 4”, take 3 from every group, then count what was taken.',
    },
    'painted-the-bottom': {
      name: 'Painted the second number',
      child: 'The second number is the size of each group.',
      tip: 'Say “1 out of every 4” aloud. Have them ring groups of 4 on paper first, then shade 1 in each.',
    },
  },
  habits: {
    'painted-the-top': 'Paints 3 slices for “3 out of 4”, however many the wheel has',
    'painted-the-bottom': 'Paints 4 slices for “3 out of 4”, however many the wheel has',
  },
});

export type PaintSentences = ReturnType<typeof sentences>;

export const paint: Catalogue<PaintSentences> = sentences;
