import type { FindAllPuzzle } from '../../../puzzles/find-all.ts';
import type { Family } from '../../../rules/families.ts';
import type { Terms } from '../terms.ts';

type Hunted = FindAllPuzzle['family'];

const sentences = ({ a, A, names }: Terms) => ({
  about: {
    name: 'Find them all',
    can: 'Searches for every different shape, and knows one that is only turned or flipped',
    atHome: 'Draw triangles on a grid of nine dots and cut them out. Turn and flip them to see which are the same.',
  },
  prompt: (family: Hunted, total: number) => `Find ${total} different ${names[family]}s`,
  onPaper: (family: Hunted, total: number) =>
    `Draw ${total} different ${names[family]}s, with their corners on dots. One that is only moved, turned or flipped is not different.`,
  board: (size: number) => `There are ${size} rows of ${size} trees.`,
  found: (count: number, total: number) => `${count} of ${total} found.`,
  nudges: {
    triangle: 'Keep two monkeys still. Try the third on every tree.',
    square: 'Try small ones and big ones. Then try tilted ones.',
    quadrilateral: 'Move one monkey at a time. A shape with a dent counts too.',
  } satisfies Record<Hunted, string>,
  fresh: (family: Family) => `A new one! It is ${a(family)}.`,
  freshSquare: (area: string) => `A new one! It covers ${area}.`,
  twin: (place: number) => `That fits exactly on number ${place}. You have it already.`,
  not: (family: Hunted) => `That is not ${a(family)}.`,
  needs: (family: Hunted, corners: number) => `${A(family)} has ${corners} corners, and its sides never cross.`,
  why: 'If one shape slides, turns or flips onto another, they are the same. They are called congruent.',
});

export type FindAllSentences = ReturnType<typeof sentences>;
export const findAllSentences: (terms: Terms) => FindAllSentences = sentences;
