import { setGame } from '../set.ts';

const adding = (id) => ({
  id,
  mistakes: ['one-over', 'no-carry'],
  testable: ({ difficulty }) => (difficulty === 'easy' ? ['one-over'] : ['no-carry', 'one-over']),
  make: ({ difficulty }, random) => ({
    skill: id,
    a: random.int(20, 99),
    carries: difficulty !== 'easy' && random.int(0, 1) === 1,
  }),
  solve: ({ a }) => a,
  mistaken: ({ a, carries }) => ({ 'one-over': a + 1, 'no-carry': carries ? a - 10 : a }),
  isAnswer: (_, answer) => Number.isInteger(answer),
});

/** Finds 1, 2 and 3, in any order. */
const hunt = {
  id: 'hunt',
  mistakes: [],
  make: () => ({ skill: 'hunt', found: [] }),
  solve: ({ found }) => [1, 2, 3].find((each) => !found.includes(each)),
  mistaken: () => ({}),
  isAnswer: (_, answer) => Number.isInteger(answer),
  judge: ({ found }, answer) => (answer >= 1 && answer <= 3 && !found.includes(answer) ? 'correct' : 'other'),
  hunt: { add: (puzzle, answer) => ({ ...puzzle, found: [...puzzle.found, answer] }), total: () => 3 },
};

/** A trail whose answers are in plain sight, for tests of what every trail shares. */
export const toy = setGame('toy-puzzles', {
  skills: [adding('add'), { ...adding('more'), shapes: ['square', 'kite'] }, hunt],
  helps: {},
});
