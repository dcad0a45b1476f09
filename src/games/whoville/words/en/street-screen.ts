import type { Format } from '../../../../text/format.ts';

const catalogue = (format: Format) => ({
  roles: {
    label: 'Pick your side',
    heist: 'Take the presents',
    guard: 'Guard the street',
  },
  street: 'The street',
  moves: 'Your moves',
  news: 'What is happening',
  score: (score: number) => `Score ${format.number(score)}`,
  showAnswer: 'Tell me',
  logButton: 'Log',
  logTitle: 'The night so far',
  logEmpty: 'Nothing has happened yet. Make your first move!',
  notFound: 'Not found yet',
  pickTwo: 'Pick 2 houses',
  pair: (first: number, second: number) => `Houses ${first} and ${second}`,
  chance: (count: number, total: number) => `${count} in ${total}`,
  endingsSeen: (count: number, total: number) => `Endings you have seen: ${count} of ${total}`,
});

export type StreetScreenWords = ReturnType<typeof catalogue>;
/** What both roles' screens say alike. */
export const streetScreen: (format: Format) => StreetScreenWords = catalogue;
