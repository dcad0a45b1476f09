import type { Catalogue, Format } from '../../../../text/format.ts';
import { HOUSES } from '../../rules/street.ts';

const catalogue = (format: Format) => ({
  reviewTitle: 'Choice or luck?',
  difficulties: {
    easy: { name: 'Easy', about: `${HOUSES.easy} houses` },
    medium: { name: 'Medium', about: `${HOUSES.medium} houses` },
    hard: { name: 'Hard', about: `${HOUSES.hard} houses` },
  },
  skill: {
    name: 'Weighing chances',
    about: 'How close each choice is to the best one. Luck does not count.',
  },
  bestMove: (move: string) => `Best move: ${move}.`,
  outlooks: {
    all: 'Keep making the best moves, and you are sure to win.',
    nearlyAll: 'Keep making the best moves, and you win nearly every night.',
    hardlyAny: 'It is a long shot. You win less than 1 night in 10, but you still can!',
    none: 'You cannot win tonight, but you can still score points.',
    about: (nights: number) =>
      `Keep making the best moves, and you win about ${format.plural(nights, { one: '# night', other: '# nights' })} in 10.`,
  },
  roles: { label: 'Pick your side', 'grinch-heist': 'Steal', 'whoville-guard': 'Guard' },
  switchTo: { 'grinch-heist': 'Take the presents', 'whoville-guard': 'Guard the street' },
  street: 'The street',
  yourMoves: 'Your moves',
  news: 'What is happening',
  score: (score: number) => `Score ${format.number(score)}`,
  showAnswer: 'Tell me',
  logButton: 'Log',
  logTitle: 'The night so far',
  needTwo: 'Pick a second house.',
  pickTwo: 'Pick 2 houses',
  pair: (first: number, second: number) => `Houses ${first} and ${second}`,
  chance: (count: number, total: number) => `${count} in ${total}`,
  endingsSeen: (count: number, total: number) => `Endings you have seen: ${count} of ${total}`,
});

export type SharedSentences = ReturnType<typeof catalogue>;
export const words: Catalogue<SharedSentences> = catalogue;
