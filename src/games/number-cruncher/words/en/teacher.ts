import type { Catalogue, Format } from '../../../../text/format.ts';
import type { Bounds } from '../../rules/types.ts';

const catalogue = ({ number }: Format) => ({
  numberLine: ({ low, high }: Bounds, guess: number) =>
    `A number line, with ${number(low)} to ${number(high)} left and a guess at ${number(guess)}`,
  tooLow: (value: number) => `The guess before, ${number(value)}, was too low.`,
  tooHigh: (value: number) => `The guess before, ${number(value)}, was too high.`,
  oneLeft: (value: number) => `Only ${number(value)} was left.`,
  manyLeft: ({ low, high }: Bounds, middle: number) =>
    `The numbers left were ${number(low)} to ${number(high)}, with ${number(middle)} in the middle.`,
  guessed: (value: number) => `They guessed ${number(value)}.`,
});

export type AttemptWords = ReturnType<typeof catalogue>;
export const words: Catalogue<AttemptWords> = catalogue;
