import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ number, date }: Format) => ({
  title: (name: string) => `Last attempt by ${name}`,
  none: 'No attempt yet.',
  sound: 'No mistake',
  when: (game: string, difficulty: string, time: number) =>
    `${game} · ${difficulty} · ${date(time, { dateStyle: 'medium', timeStyle: 'short' })}`,
  inARow: (count: number) => `That makes ${number(count)} mistakes in a row.`,
  tip: 'Try this:',
});

export type AttemptWords = ReturnType<typeof catalogue>;
export const attempt: Catalogue<AttemptWords> = catalogue;
