import type { Catalogue } from '../../../../../text/format.ts';

const sentences = () => ({
  about: {
    name: 'What next?',
    can: 'Knows that a run of luck changes the next chance only if things are not put back',
    atHome: 'Toss a coin until it shows heads 3 times running. Ask what comes next, and tally it. Do that 10 times.',
  },
  putBack: (drawn: string) => `He drew ${drawn}, putting each back. Now a present is…`,
  putBackOne: (drawn: string) => `He drew ${drawn} and put it back. Now a present is…`,
  keptOut: (drawn: string) => `He drew and kept ${drawn}. Now a present is…`,
  describe: (things: string) => `At first the sack held ${things}. Compare the next draw with the first.`,
  nudge: 'What is in the sack now? Is that what it held at first?',
  words: {
    impossible: 'impossible',
    less: 'less likely',
    same: 'just as likely',
    more: 'more likely',
    certain: 'certain',
  },
  atFirst: 'At first',
  now: 'Now',
  wentBack: 'put back',
  kept: 'kept',
  right: {
    impossible: 'Every present has gone, so a present is impossible.',
    less: 'Fewer presents and the same socks: a present is less likely.',
    same: 'The sack is just as it was, so the chance is too.',
    more: 'Fewer socks and the same presents: a present is more likely.',
    certain: 'Every sock has gone, so a present is certain.',
  },
  wrong: {
    'it-is-due': 'The sack does not take turns. Look at what is in it.',
    'on-a-roll': 'The sack cannot remember a run. Look at what is in it.',
    'forgot-what-went': 'What he kept is not in the sack now. Look what is left.',
  },
  stillPresent: 'Impossible means never. But a present can still come out!',
  stillSock: 'Certain means every time. But a sock can still come out!',
  noPresent: 'Look at what is left. Can you find any present at all?',
  noSock: 'Look at what is left. Can you find any sock at all?',
  otherWay: 'Look at the two rows. Did the presents’ share grow or shrink?',
  why: (first: string, now: string) => `At first: ${first}. Now: ${now}. Only what is in the sack now matters.`,
  mistakes: {
    'it-is-due': {
      name: '“It is due”',
      child: 'A sack does not take turns.',
      tip: 'After a run of one kind, tip the bag out and count. Ask what is different, and how the bag could know.',
    },
    'on-a-roll': {
      name: '“On a roll”',
      child: 'A sack cannot remember a run.',
      tip: 'Toss a coin. After every 2 heads running, tally the next toss. About half will be tails.',
    },
    'forgot-what-went': {
      name: 'Forgot what went',
      child: 'What is kept changes what is left.',
      tip: 'Put 3 grapes and 3 buttons in a cup. Eat each grape that is drawn, and ask for the chance of the next.',
    },
  },
  habits: {
    'it-is-due': 'Thinks that after a run of one kind, the other kind is due',
    'on-a-roll': 'Thinks that a run of one kind makes that kind more likely',
    'forgot-what-went': 'Thinks that the chance stays the same when things are not put back',
  },
});

export type NextDrawSentences = ReturnType<typeof sentences>;

export const nextDraw: Catalogue<NextDrawSentences> = sentences;
