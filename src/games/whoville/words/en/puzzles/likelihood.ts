import type { Catalogue } from '../../../../../text/format.ts';
import { cast } from '../cast.ts';

const sentences = () => ({
  about: {
    name: 'How likely?',
    can: 'Says whether something is impossible, unlikely, even, likely or certain',
    atHome: 'Put 5 spoons and 1 fork in a bag. Ask how likely a fork is, then draw 12 times, putting each back.',
  },
  prompt: 'How likely is a present? Hang up the sack.',
  onPaper: 'Take one without looking. How likely is a present?',
  nudge: 'Which are there more of, presents or socks?',
  words: { impossible: 'impossible', unlikely: 'unlikely', even: 'even', likely: 'likely', certain: 'certain' },
  right: {
    impossible: 'There are no presents at all, so a present is impossible.',
    unlikely: 'Less than half are presents, so a present is unlikely.',
    even: 'Exactly half are presents, so the chance is even.',
    likely: 'More than half are presents, but not all. A present is likely.',
    certain: 'Every one is a present, so a present is certain.',
  },
  wrong: {
    impossible: 'Impossible means never. But a present can come out of this sack!',
    unlikely: 'Unlikely means that less than half are presents. Look at halfway.',
    even: 'An even chance needs just as many presents as socks.',
    likely: 'Likely means that more than half are presents. Look at halfway.',
    certain: 'Certain means every time. But a sock can come out of this sack!',
  },
  noPresent: 'Unlikely means that it can still happen. Can you find a present?',
  noSock: 'Likely means that he could still get a sock. Can you find one?',
  why: `${cast.Thief} takes one thing without looking. Each thing has the same chance.`,
  mistakes: {
    'all-or-nothing': {
      name: 'All or nothing',
      child: 'Unlikely things can happen, and likely things can fail.',
      tip: 'Hide 1 red brick among 5 blue ones. Draw and put back until red comes out. Was it impossible?',
    },
  },
  habits: { 'all-or-nothing': 'Calls an unlikely thing impossible, or a likely thing certain' },
});

export type LikelihoodSentences = ReturnType<typeof sentences>;

export const likelihood: Catalogue<LikelihoodSentences> = sentences;
