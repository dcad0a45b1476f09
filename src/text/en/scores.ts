import type { Catalogue, Format } from '../format.ts';

const catalogue = (format: Format) => ({
  title: 'High scores',
  heading: 'The top ten on this device',
  newest: (player: string, place: number, game: string, difficulty: string) =>
    `${player} is number ${format.number(place)} in ${game} (${difficulty})!`,
  unranked: 'A game does not count here if it had a hint, or was picked for you.',
  help: [
    'Each game has a top ten for each difficulty.',
    'Finish a game with no hints to get in.',
    'If two scores are the same, more stars win. Then the older one wins.',
  ],
});

export type ScoresWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ScoresWords> = catalogue;
