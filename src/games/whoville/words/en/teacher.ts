import type { Catalogue, Format } from '../../../../text/format.ts';

const CHANCE = { style: 'percent', maximumFractionDigits: 1 } as const;

const catalogue = ({ number, plural, list }: Format) => ({
  noise: 'The noise of each house with a present',
  night: (suspicion: number, turns: number) =>
    plural(turns, {
      one: `Suspicion was ${number(suspicion)}, with # turn left.`,
      other: `Suspicion was ${number(suspicion)}, with # turns left.`,
    }),
  footprints: 'The footprints at each house',
  footprintsAfterClue: 'The footprints that fit the Clue',
  reward: 'The next footprints were not dealt yet',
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
export const words: Catalogue<AttemptWords> = catalogue;
