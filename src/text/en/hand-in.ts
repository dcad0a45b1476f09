import type { Catalogue, Format } from '../format.ts';

const catalogue = (_: Format) => ({
  title: 'Hand in',
  about: 'Copy this link and send it to your teacher.',
  holds: 'It holds your answers and your initials, and nothing else about you.',
  link: 'Your link to hand in',
  copy: 'Copy link',
  copied: 'Copied! Now send it to your teacher.',
  copyByHand: 'The link is selected. Copy it with your keyboard or the menu.',
});

export type HandInWords = ReturnType<typeof catalogue>;
export const words: Catalogue<HandInWords> = catalogue;
