import type { Catalogue, Format } from '../../../../text/format.ts';
import type { Point } from '../../rules/board.ts';

const HOLDS = { empty: '', monkey: ', with a monkey', pinned: ', with a pinned monkey' };

const catalogue = (format: Format) => ({
  board: {
    trees: 'Trees. The arrow keys move. Enter puts a monkey on a tree, or takes it back.',
    tree: ({ x, y }: Point, holds: keyof typeof HOLDS) => `Tree ${x}, ${y}${HOLDS[holds]}`,
    changes: {
      placed: ({ x, y }: Point) => `A monkey lands on tree ${x}, ${y}.`,
      moved: ({ x, y }: Point) => `The monkey moves to tree ${x}, ${y}.`,
      removed: ({ x, y }: Point) => `The monkey leaves tree ${x}, ${y}.`,
    },
    cannot: {
      pinned: 'That monkey is pinned. It must be a corner.',
      taken: 'That tree has a monkey already.',
      'none-left': 'Every monkey is on a tree. Tap one to take it back.',
      locked: 'This round is over. Press the yellow button.',
    },
    placedCount: (count: number) => format.plural(count, { one: '# monkey placed.', other: '# monkeys placed.' }),
    howTo: 'Drag a monkey to a tree, or just tap a tree.',
    nowATree: 'Now tap a tree for this monkey.',
    undo: 'Undo',
    undone: 'Undone.',
    clear: 'Clear',
    cleared: 'Cleared.',
  },
  generate: 'Generate forcefield',
  whatIsIt: 'What is it?',
  nextShape: 'Next shape',
  seeScore: 'See your score',
  onePerCorner: 'One monkey on each corner.',
  pinnedCorners: 'Pinned monkeys are corners.',
  areaNow: (area: string) => `Your area is ${area}.`,
  sameAgain: 'Move a monkey first. Then try again.',
  moreHint: 'Press Hint again for more.',
  bananas: (count: number) => `${format.number(count)} bananas`,
  prize: (count: number) => `+${format.number(count)} bananas`,
  monkeysLeft: (count: number) => `${format.number(count)} monkeys left`,
  progress: { done: (name: string) => `${name}: built`, toDo: (name: string) => `${name}: to come` },
  legend: { equal: 'equal sides', parallel: 'parallel sides', right: 'right angle' },
  examples: 'These all count.',
  corners: (places: string[]) => `A shape with monkeys at ${format.list(places)}`,
  specialCases: { label: 'If I build a square for a rhombus…', retry: 'Ask me again', accept: 'Count it' },
  explore: 'Explore',
  nextForest: (name: string) => `Next forest: ${name}`,
  album: {
    open: 'Album',
    title: 'Shape album',
    thisGame: 'Your shapes',
    notBuilt: 'Not built yet',
    page: (page: number, pages: number) => `${format.number(page)} of ${format.number(pages)}`,
    another: (name: string) => `Show another ${name}`,
    stars: (count: number, most: number) => `${format.number(count)} of ${format.number(most)} stars.`,
    howStars: 'One star for the shape, one for losing no monkey, one for using no hint.',
  },
});

export type ScreenWords = ReturnType<typeof catalogue>;
export const screenFor: Catalogue<ScreenWords> = catalogue;
