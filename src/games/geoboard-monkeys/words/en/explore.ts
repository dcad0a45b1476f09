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
    'Hide keeps the names secret. Turn spins your shape. Hold keeps it while you build another.',
    'Press Share to get a link to your board.',
  ],
  badLink: 'Part of that link was broken. Here is what we could read.',
  tools: {
    hide: { none: 'Hide', all: 'Show marks', names: 'Show names' },
    turn: 'Turn',
    hold: 'Hold',
    letGo: 'Let go',
  },
  hidden: 'Names and figures are hidden.',
  whatIsIt: 'What shape is it? How do you know?',
  buildFirst: 'Build a shape first.',
  turned: (degrees: number) => `Turned ${format.number(degrees)}°.`,
  nowHeld: 'The orange shape stays. Now build another.',
  letGo: 'The orange shape has gone.',
  held: (name: string, area: number, perimeter: string) =>
    `Held: ${name}. Area ${format.number(area)}, perimeter ${perimeter.replace('~', 'about ')}.`,
  share: {
    open: 'Share',
    title: 'Share your board',
    about: 'This link opens your monkeys, just as they are.',
  },
});

export type ExploreWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ExploreWords> = catalogue;
