import type { Bounds } from '../../../games/number-cruncher/rules/types.ts';
import type { Catalogue, Format } from '../../format.ts';

const CHANCE = { style: 'percent', maximumFractionDigits: 1 } as const;

const catalogue = ({ number, plural, list, date }: Format) => ({
  title: (name: string) => `Last attempt by ${name}`,
  none: 'No attempt yet.',
  sound: 'No mistake',
  when: (game: string, difficulty: string, time: number) =>
    `${game} · ${difficulty} · ${date(time, { dateStyle: 'medium', timeStyle: 'short' })}`,
  inARow: (count: number) => `That makes ${number(count)} mistakes in a row.`,
  tip: 'Try this:',

  board: (points: readonly string[]) => `The board, with monkeys at ${list(points)}`,
  asked: (prompt: string) => `The task: “${prompt}.”`,
  told: (explanation: string) => `The game’s answer: “${explanation}”`,

  numberLine: ({ low, high }: Bounds, guess: number) =>
    `A number line, with ${number(low)} to ${number(high)} left and a guess at ${number(guess)}`,
  lastGuess: (value: number, tooLow: boolean) =>
    tooLow ? `The guess before, ${number(value)}, was too low.` : `The guess before, ${number(value)}, was too high.`,
  numbersLeft: ({ low, high }: Bounds, middle: number) =>
    low === high
      ? `Only ${number(low)} was left.`
      : `The numbers left were ${number(low)} to ${number(high)}, with ${number(middle)} in the middle.`,
  guessed: (value: number) => `They guessed ${number(value)}.`,

  noise: 'The noise of each house with a present',
  night: (suspicion: number, turns: number) =>
    plural(turns, {
      one: `Suspicion was ${number(suspicion)}, with # turn left.`,
      other: `Suspicion was ${number(suspicion)}, with # turns left.`,
    }),
  footprints: 'The footprints at each house',
  footprintsAfterClue: 'The footprints that fit the Clue',
  street: (footprints: readonly number[]) => `The houses, with ${list(footprints.map(String))} footprints`,
  round: (round: number, stops: number) =>
    plural(stops, {
      one: `It was round ${number(round)}, with # stop so far.`,
      other: `It was round ${number(round)}, with # stops so far.`,
    }),
  chose: (move: string, chance: number) =>
    `They chose “${move}”, for a chance of winning of ${number(chance, CHANCE)}.`,
  best: (move: string, chance: number) => `“${move}” gave ${number(chance, CHANCE)}.`,
});

export type AttemptWords = ReturnType<typeof catalogue>;
export const attempt: Catalogue<AttemptWords> = catalogue;
