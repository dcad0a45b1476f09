import type { Difficulty } from '../../../engine/game.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { chanceIn, drawFrom, type Sack, type Thing } from './sack.ts';

export type Shift = 'impossible' | 'less' | 'same' | 'more' | 'certain';

export const SHIFTS: readonly Shift[] = ['impossible', 'less', 'same', 'more', 'certain'];

/** `presents` and `socks` are what the sack held at first. */
export interface NextDrawPuzzle extends Sack {
  skill: 'next-draw';
  drawn: Thing[];
  putBack: boolean;
}

const RUNS: Record<Difficulty, [least: number, most: number]> = { easy: [1, 2], medium: [3, 3], hard: [4, 6] };

/** What the next draw is made from. */
export function sackNow({ presents, socks, drawn, putBack }: NextDrawPuzzle): Sack {
  const gone = putBack ? 0 : drawn.length;
  return drawn[0] === 'present' ? { presents: presents - gone, socks } : { presents, socks: socks - gone };
}

export const nextDraw: Skill<NextDrawPuzzle, Shift, 'it-is-due' | 'on-a-roll' | 'forgot-what-went'> = {
  id: 'next-draw',
  mistakes: ['it-is-due', 'on-a-roll', 'forgot-what-went'],
  hasFewAnswers: true,
  make({ difficulty }, random, aim) {
    // Putting back always gives `same`, which may be right only a third of the time.
    const putBack = aim ? aim !== 'forgot-what-went' : random.int(1, 7) <= 2;
    const length = random.int(...RUNS[difficulty]);
    const kind = random.pick<Thing>(['present', 'sock']);
    const [own, other] = [length + random.pick([0, 0, 1, 2, 3]), random.int(2, length + 2)];
    const sack = kind === 'present' ? { presents: own, socks: other } : { presents: other, socks: own };
    return { skill: 'next-draw', ...sack, drawn: new Array<Thing>(length).fill(kind), putBack };
  },
  solve(puzzle) {
    const { presents, socks } = sackNow(puzzle);
    if (presents === 0) return 'impossible';
    if (socks === 0) return 'certain';
    return puzzle.putBack ? 'same' : puzzle.drawn[0] === 'present' ? 'less' : 'more';
  },
  mistaken({ drawn: [kind], putBack }) {
    if (!putBack) return { 'forgot-what-went': 'same' };
    return kind === 'sock'
      ? { 'it-is-due': 'more', 'on-a-roll': 'less' }
      : { 'it-is-due': 'less', 'on-a-roll': 'more' };
  },
  isAnswer: (_, answer) => SHIFTS.includes(answer as Shift),
  draw: (puzzle, random) => drawFrom(sackNow(puzzle), random),
  chance: (puzzle) => chanceIn(sackNow(puzzle)),
};
