import type { Random } from '../../../engine/random.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import { chanceIn, drawFrom, isCount, type Sack, sackOf, shareOf } from './sack.ts';

export interface BetterSackPuzzle {
  skill: 'better-sack';
  sacks: Sack[];
}

type Mistake = 'most-presents' | 'fewest-socks';

const MISTAKES: readonly Mistake[] = ['most-presents', 'fewest-socks'];
const SACKS = 4;
/** The best share leads by this much, so that it can be seen when the sacks are lined up. */
const LEAD = 0.05;

/** The sack with the top score, or -1 if another comes within `lead` of it. */
function topOf(sacks: readonly Sack[], score: (sack: Sack) => number, lead = 1e-9): number {
  const scores = sacks.map(score);
  const top = Math.max(...scores);
  return scores.filter((each) => each > top - lead).length === 1 ? scores.indexOf(top) : -1;
}

const picksOf = (sacks: readonly Sack[]): Record<Mistake, number> => ({
  'most-presents': topOf(sacks, ({ presents }) => presents),
  'fewest-socks': topOf(sacks, ({ socks }) => -socks),
});

const someOf = (least: number, most: number, random: Random): number[] =>
  random.shuffle(Array.from({ length: most - least + 1 }, (_, index) => least + index)).slice(0, SACKS);

function equalSacks(random: Random): Sack[] {
  const total = random.int(5, 9);
  return someOf(1, total - 1, random).map((presents) => sackOf(presents, total));
}

/** Two small sacks and two twice the size. A small one beats the most presents, or a big one the fewest socks. */
function doubledSacks(random: Random, trap: Mistake): Sack[] {
  const total = random.int(4, 7);
  const isSmallBest = trap === 'most-presents';
  const small = random.int(2, total - (isSmallBest ? 1 : 2));
  const big = isSmallBest ? random.int(small + 1, 2 * small - 1) : random.int(2 * small + 1, total + small - 1);
  return random.shuffle([
    sackOf(small, total),
    sackOf(random.int(1, small - 1), total),
    sackOf(big, 2 * total),
    sackOf(random.int(Math.max(1, big - 4), big - 1), 2 * total),
  ]);
}

/** About one try in six has no tie, a clear best and the trap. */
function anySacks(random: Random, trap: Mistake): Sack[] {
  const totals = [random.int(3, 5), random.int(6, 9), random.int(10, 14), random.int(15, 20)];
  for (;;) {
    const sacks = totals.map((total) => sackOf(random.int(Math.ceil(total / 4), Math.floor(0.8 * total)), total));
    const [best, picks] = [topOf(sacks, shareOf, LEAD), picksOf(sacks)];
    if (![best, ...Object.values(picks)].includes(-1) && picks[trap] !== best) return random.shuffle(sacks);
  }
}

export const bestOf = ({ sacks }: BetterSackPuzzle): number => topOf(sacks, shareOf);

export const betterSack: Skill<BetterSackPuzzle, number, Mistake> = {
  id: 'better-sack',
  mistakes: MISTAKES,
  // Among equal totals, both ways of thinking give the right answer.
  testable: ({ difficulty }) => (difficulty === 'easy' ? [] : MISTAKES),
  make({ difficulty }, random, aim) {
    const fill = { easy: equalSacks, medium: doubledSacks, hard: anySacks }[difficulty];
    return { skill: 'better-sack', sacks: fill(random, aim ?? random.pick(MISTAKES)) };
  },
  solve: bestOf,
  mistaken: ({ sacks }) => picksOf(sacks),
  isAnswer: ({ sacks }, answer) => isCount(answer) && (answer as number) < sacks.length,
  draw: (puzzle, random) => drawFrom(puzzle.sacks[bestOf(puzzle)] as Sack, random),
  chance: (puzzle) => chanceIn(puzzle.sacks[bestOf(puzzle)] as Sack),
};
