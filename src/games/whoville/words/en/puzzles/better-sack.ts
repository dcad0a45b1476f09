import type { Catalogue } from '../../../../../text/format.ts';

const sentences = () => ({
  about: {
    name: 'Best sack',
    can: 'Compares chances by their share, even when the totals differ',
    canAt: {
      easy: 'Picks the best chance when the totals are equal',
    },
    atHome:
      'Fill one cup with 2 raisins and 1 bean, and another with 3 raisins and 5 beans. Which is the better lucky dip?',
  },
  prompt: 'Which sack has the best chance of a present?',
  nudge: 'Look at the socks too. Which sack is the most full of presents?',
  sack: (letter: string) => `Sack ${letter}`,
  holds: (sack: string, things: string) => `${sack}: ${things}.`,
  fromEach: (draws: string) => `${draws} from each sack`,
  right: (chance: string) => `${chance} is the biggest share of presents.`,
  wrong: {
    'most-presents': 'It has the most presents, but lots of socks too. Compare shares.',
    'fewest-socks': 'It has the fewest socks, but few presents too. Compare shares.',
  },
  other: 'Another sack has a bigger share of presents. Look past the line.',
  why: 'Each sack is lined up to the same length. The further its presents reach, the better its chance.',
  mistakes: {
    'most-presents': {
      name: 'Most presents',
      child: 'More presents is not always a better chance.',
      tip: 'Offer two bags: 2 treats in 3 things, or 5 treats in 20. Draw from each 10 times, putting each back, and tally.',
    },
    'fewest-socks': {
      name: 'Fewest socks',
      child: 'Fewer socks is not always a better chance.',
      tip: 'Offer two bags: 1 treat with 1 button, or 8 treats with 2 buttons. Ask which is more than half treats.',
    },
  },
  habits: {
    'most-presents': 'Picks the most wins, however many losses come with them',
    'fewest-socks': 'Picks the fewest losses, however few wins come with them',
  },
});

export type BetterSackSentences = ReturnType<typeof sentences>;

export const betterSack: Catalogue<BetterSackSentences> = sentences;
