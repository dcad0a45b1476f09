import type { Difficulty } from '../../../../engine/game.ts';
import type { Format } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import { HOUSES } from '../../rules/street.ts';
import { nightsInTen } from '../../rules/telling.ts';

const EXTREMES = {
  all: 'Keep making the best moves, and you are sure to win.',
  'nearly-all': 'Keep making the best moves, and you win nearly every night.',
  'hardly-any': 'It is a long shot. You win less than 1 night in 10, but you still can!',
  none: 'You cannot win tonight, but you can still score points.',
};

const catalogue = (format: Format) => ({
  reviewTitle: 'Choice or luck?',
  outlook(chance: number): string {
    const nights = nightsInTen(chance);
    if (typeof nights !== 'number') return EXTREMES[nights];
    const count = format.plural(nights, { one: '# night', other: '# nights' });
    return `Keep making the best moves, and you win about ${count} in 10.`;
  },
  skill: {
    name: 'Weighing chances',
    about: 'How close each choice is to the best one. Luck does not count.',
  },
});

export function difficulties(about: Record<Difficulty, string>): GameWords['difficulties'] {
  return {
    easy: { name: 'Easy', about: `${HOUSES.easy} houses. ${about.easy}` },
    medium: { name: 'Medium', about: `${HOUSES.medium} houses. ${about.medium}` },
    hard: { name: 'Hard', about: `${HOUSES.hard} houses. ${about.hard}` },
  };
}

export type SharedWords = ReturnType<typeof catalogue>;
/** What both roles say alike. */
export const shared: (format: Format) => SharedWords = catalogue;
