import { OTHER, type Skill } from '../../../play/puzzles/skill.ts';
import { isWhole } from './whole.ts';

export interface EstimatePuzzle {
  skill: 'estimate';
  from: number;
  to: number;
  number: number;
}

/** How far out a right answer may be: 5% of the rail. */
export const leewayOf = ({ from, to }: EstimatePuzzle): number => (to - from) / 20;

/**
 * The keys move the wagon between this many equal stretches. A right place always has two stops or more, and no rail
 * is counted in 24ths, so counting presses is no way round the estimate.
 */
export const STOPS: number = 24;

export const stopNearest = ({ from, to }: EstimatePuzzle, value: number): number =>
  Math.max(0, Math.min(STOPS, Math.round(((value - from) / (to - from)) * STOPS)));

export const valueAtStop = ({ from, to }: EstimatePuzzle, stop: number): number =>
  from + Math.round(((to - from) * stop) / STOPS);

export const estimate: Skill<EstimatePuzzle, number, never> = {
  id: 'estimate',
  mistakes: [],
  make({ difficulty }, random) {
    const length = { easy: 100, medium: 1000, hard: random.pick([100, 200, 400, 500, 2000]) }[difficulty];
    const from = difficulty === 'hard' ? random.int(1, 9) * (length > 500 ? 1000 : 100) : 0;
    // Neither end of the rail is ever near enough.
    const number = from + random.int((length * 7) / 100, (length * 93) / 100);
    return { skill: 'estimate', from, to: from + length, number };
  },
  solve: ({ number }) => number,
  mistaken: () => ({}),
  judge: (puzzle, answer) => (Math.abs(answer - puzzle.number) <= leewayOf(puzzle) ? 'correct' : OTHER),
  isAnswer: isWhole,
};
