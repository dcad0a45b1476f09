import type { Format } from '../format.ts';

const catalogue = ({ number, list }: Format) => ({
  secure: 'Can do',
  secureAbout: 'Five of the last six puzzles were right at the first try, with no hint.',
  noneSecure: 'Nothing yet. It takes five of the last six puzzles right at the first try, with no hint.',
  strengths: (names: readonly string[]) => list(names),
  working: 'Working on',
  noneWorking: 'Nothing just now. Time for a new stop on the map!',
  alone: (count: number, of: number) => `${number(count)} of ${number(of)} right without help`,
  starting: (count: number, of: number) =>
    of === 0 ? 'Just started' : `Just started: ${number(count)} of ${number(of)} right without help`,
  habit: (skill: string) => `A habit to work on: ${skill}`,
  seen: (count: number, of: number) => `Seen in ${number(count)} of the last ${number(of)} puzzles that could show it.`,
  atHome: 'One thing to try at home',
});

/** What a parent is told of one trail. */
export type SummaryWords = ReturnType<typeof catalogue>;
export const summaryWords: (format: Format) => SummaryWords = catalogue;
