import type { Catalogue, Format } from '../../../../text/format.ts';
import type { Bounds } from '../../rules/types.ts';

const catalogue = ({ number }: Format) => ({
  numberLine: ({ low, high }: Bounds, guess: number) =>
    `A number line, with ${number(low)} to ${number(high)} left and a guess at ${number(guess)}`,
  lastGuess: (value: number, tooLow: boolean) =>
    tooLow ? `The guess before, ${number(value)}, was too low.` : `The guess before, ${number(value)}, was too high.`,
  numbersLeft: ({ low, high }: Bounds, middle: number) =>
    low === high
      ? `Only ${number(low)} was left.`
      : `The numbers left were ${number(low)} to ${number(high)}, with ${number(middle)} in the middle.`,
  guessed: (value: number) => `They guessed ${number(value)}.`,
});

export type AttemptWords = ReturnType<typeof catalogue>;
export const words: Catalogue<AttemptWords> = catalogue;
