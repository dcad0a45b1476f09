import type { Catalogue, Format } from '../../../../text/format.ts';
import { words as gameWords } from './game.ts';

const catalogue = (format: Format) => ({
  game: gameWords(format),
  title: 'Explore shapes',
  sign: 'No eagle here. Build anything!',
  help: [
    'Put monkeys on the trees. They join up at once, and the shape is named.',
    'One shape can have many names. A square is also a rectangle and a rhombus.',
    'Area is how many squares fit inside. Perimeter is the distance all the way around.',
    'Press Share to get a link to your board.',
  ],
  badLink: 'Part of that link was broken. Here is what we could read.',
  share: {
    open: 'Share',
    title: 'Share your board',
    about: 'This link opens your monkeys, just as they are.',
  },
});

export type ExploreWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ExploreWords> = catalogue;
