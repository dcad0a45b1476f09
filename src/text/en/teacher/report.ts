import type { Catalogue, Format } from '../../format.ts';

const MOMENT = { dateStyle: 'medium', timeStyle: 'short' } as const;

const catalogue = ({ number, plural, list, date }: Format) => ({
  period: 'Period',
  periods: { lesson: 'This lesson', all: 'All lessons' },
  allGames: 'All games',
  workbook: 'Download for Excel',
  csv: 'CSV',
  saveCsv: 'Download CSV',
  print: 'Print report',
  title: (name: string) => `Report for ${name}`,
  span: (from: number, to: number) => `From ${date(from, MOMENT)} to ${date(to, MOMENT)}`,
  mistakes: 'What to teach next',
  nobodyYet: 'Nobody has played yet. The commonest mistakes will show here, each with one thing to try.',
  noMistakes: 'Nobody has made a mistake that the games can name.',
  howOften: (game: string, times: number, pupils: number) =>
    [
      game,
      plural(pupils, { one: '# pupil', other: '# pupils' }),
      plural(times, { one: 'once', other: '# times' }),
    ].join(' · '),
  who: 'Who:',
  names: (names: readonly string[]) => list(names),
  times: (what: string, count: number) => (count > 1 ? `${what} (${number(count)})` : what),
  example: (name: string) => `An example from ${name}`,
  notPlayed: 'Who has not played',
  allPlayed: 'Everyone has played.',
  measure: (name: string, about: string) => `${name}: ${about}`,
  percent: (share: number) => number(share, { style: 'percent' }),
  unmeasured: 'Too early to say',
  measured: 'Moves measured',
  furthest: 'Furthest',
  attempts: 'Attempts',
  sets: 'Sets started',
  hints: 'Hints',
  commonest: 'Commonest mistake',
  noMistake: 'None',
  fair: (fewest: number) =>
    `These figures measure reasoning, never speed or luck. A move after a hint is not measured, and a percentage needs ${number(fewest)} measured moves.`,
  played: 'Played',
  yes: 'yes',
  no: 'no',
  runs: 'Games started',
  levels: 'Most levels completed',
});

export type ReportWords = ReturnType<typeof catalogue>;
export const report: Catalogue<ReportWords> = catalogue;
