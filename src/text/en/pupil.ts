import type { Catalogue } from '../format.ts';

const problems = {
  blank: 'Type your code first.',
  'not-a-code': 'A code has 12 letters and numbers. Check each one.',
  unknown: 'That code did not work. Check it, or ask your teacher.',
  removed: 'You are not in this class right now. Ask your teacher.',
  'class-locked': 'This class is locked. Ask your teacher to open it.',
  'class-full': 'This class is full. Tell your teacher.',
  offline: 'We cannot reach your class. Try again in a moment.',
  'no-server': 'There is no class at this web address. Check the address on your card.',
};

export type JoinProblem = keyof typeof problems;

const catalogue = () => ({
  title: 'Join your class',
  help: [
    'Scan your card, or type its code.',
    'No card? Type the class code that your teacher shows.',
    'Your card works on any device. You go on from where you were.',
  ],
  code: {
    label: 'Type your code',
    about: 'It is on your card, or on your teacher’s screen.',
    looking: 'Finding your class…',
  },
  join: 'Join',
  joinClass: (name: string) => `Join ${name}`,
  problems,
  hello: (name: string) => `Hi, ${name}!`,
  inClass: (name: string) => `Your class: ${name}`,
  myCode: { title: 'My own code', about: 'Type it on another device to go on playing there.' },
  task: {
    title: 'Time for a new game!',
    setTitle: 'Time for new puzzles!',
    label: 'From your teacher',
    picked: (game: string) => `Your teacher picked ${game}.`,
    go: 'Let’s go',
    later: 'Not now',
  },
  pause: {
    title: 'Time to listen',
    about: 'Your teacher paused the game. It will wait for you.',
    over: 'You can play again.',
  },
  offline: 'Offline. Keep playing!',
  removed: 'You are not in the class right now. You can still play.',
  oldCard: 'Your card has stopped working. Ask your teacher for a new one.',
  newCard: 'Type a new code',
});

export type PupilWords = ReturnType<typeof catalogue>;
export const words: Catalogue<PupilWords> = catalogue;
