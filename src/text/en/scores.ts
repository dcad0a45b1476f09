import type { Catalogue } from '../format.ts';

const catalogue = () => ({
  title: 'High scores',
  heading: 'The top ten on this device',
  unranked: 'Games with a hint, from a challenge link or picked for you are not ranked.',
  help: [
    'Each game has a top ten for each difficulty.',
    'Finish a game with no hints to get in.',
    'If two scores are the same, the older one is higher.',
  ],
});

export type ScoresWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ScoresWords> = catalogue;
