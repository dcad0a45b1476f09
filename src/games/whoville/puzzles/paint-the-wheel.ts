import type { Difficulty } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { type Chance, chanceIn, drawFrom, isCount, sackOf } from './sack.ts';

export interface PaintPuzzle {
  skill: 'paint-the-wheel';
  slices: number;
  chance: Chance;
}

/** The slices of a wheel, and what its chance is out of. */
const WHEELS: Record<Difficulty, (random: Random) => [slices: number, outOf: number]> = {
  easy: (random) => (random.int(1, 5) <= 2 ? [2 * random.int(2, 10), 2] : [4 * random.int(1, 5), 4]),
  medium(random) {
    const outOf = random.int(3, 6);
    return [outOf * random.int(2, outOf === 6 ? 3 : 4), outOf];
  },
  hard: (random) => (random.int(0, 1) ? [20, random.pick([4, 5, 10])] : [24, random.pick([3, 4, 6, 8, 12])]),
};

export const paintTheWheel: Skill<PaintPuzzle, number, 'painted-the-top' | 'painted-the-bottom'> = {
  id: 'paint-the-wheel',
  mistakes: ['painted-the-top', 'painted-the-bottom'],
  make({ difficulty }, random) {
    const [slices, outOf] = WHEELS[difficulty](random);
    return { skill: 'paint-the-wheel', slices, chance: [random.int(1, outOf - 1), outOf] };
  },
  solve: ({ slices, chance: [wins, outOf] }) => (slices / outOf) * wins,
  mistaken: ({ chance: [wins, outOf] }) => ({ 'painted-the-top': wins, 'painted-the-bottom': outOf }),
  isAnswer: (_, answer) => isCount(answer),
  draw: ({ chance }, random) => drawFrom(sackOf(...chance), random),
  chance: ({ chance }) => chanceIn(sackOf(...chance)),
};
