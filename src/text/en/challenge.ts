import type { Catalogue, Format } from '../format.ts';

const catalogue = (format: Format) => ({
  title: 'Challenge a friend',
  dare: (score: number) => (score > 0 ? `Can you beat ${format.number(score)}?` : 'Can you do it?'),
  about: 'Your friend gets the very same game. They can scan the code, or open the link.',
  code: 'QR code of the link',
  link: 'Link to this game',
  copy: 'Copy link',
  copied: 'Copied! Now send it to your friend.',
  copyByHand: 'The link is selected. Copy it with your keyboard or the menu.',
  onlyHere: 'This link only works on this computer, so take turns!',
});

export type ChallengeWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ChallengeWords> = catalogue;
