import type { Catalogue, Format } from '../../../../text/format.ts';

const catalogue = ({ list }: Format) => ({
  board: (points: readonly string[]) => `The board, with monkeys at ${list(points)}`,
  asked: (prompt: string) => `The task: “${prompt}.”`,
  told: (explanation: string) => `The game’s answer: “${explanation}”`,
});

export type AttemptWords = ReturnType<typeof catalogue>;
export const words: Catalogue<AttemptWords> = catalogue;
