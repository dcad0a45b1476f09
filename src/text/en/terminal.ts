import type { GameId } from '../../games/index.ts';
import type { Catalogue, Format } from '../format.ts';

/** What is typed. Each is one word, and the English ones work in every language. */
const verbs = {
  help: 'help',
  hint: 'hint',
  quit: 'quit',
  generate: 'generate',
  guess: 'guess',
  sneak: 'sneak',
  grab: 'grab',
  hide: 'hide',
  suit: 'suit',
  sack: 'sack',
  block: 'block',
  clue: 'clue',
  take: 'take',
  'double-block': 'double',
};

export type Verb = keyof typeof verbs;

const catalogue = (format: Format) => ({
  verbs,
  orders: 'You can always type help, hint or quit.',
  leaving: 'Type quit to leave.',
  ambiguous: (choices: string[]) => `Do you mean ${format.list(choices, 'disjunction')}? Type more letters.`,
  tooLong: 'That line is too long.',
  confirm: { yes: 'yes', no: 'no', help: 'Type yes or no. Enter means yes.' },
  pause: 'Press Enter',
  moreHint: 'Type hint again for more.',
  menu: {
    welcome: 'Hi! What shall we play?',
    label: 'Pick a game',
    help: 'Type a number from 1 to 4, or the name of a game.',
    about: {
      'geoboard-monkeys': 'Shapes. Build a forcefield!',
      'number-cruncher': 'Numbers. Find the secret!',
      'grinch-heist': 'Chance. Sneak off with every present!',
      'whoville-guard': 'Chance. Follow the footprints!',
    } satisfies Record<GameId, string>,
  },
  namesakes: 'Same initials as a friend? Add an animal, like JS owl.',
  welcome: (player: string) => `Welcome, ${player}!`,
  welcomeBack: (player: string) => `Welcome back, ${player}!`,
  difficultyHelp: 'Type 1, 2 or 3, or a name from the list. Enter picks the first.',
  resume: {
    ask: 'Keep playing?',
    resumed: 'Going on with your saved game. To start again, add --new.',
    ended: (score: number) => `This is a new game. Your last one ends with a score of ${format.number(score)}.`,
  },
  score: (score: number) => `Score: ${format.number(score)}`,
  outOf: (count: number, most: number) => `${format.number(count)} of ${format.number(most)}`,
  unranked: {
    hints: 'You used a hint, so this game is not in the list.',
    'chosen-seed': 'This game had a chosen seed, so it is not in the list.',
  },
  playAgain: 'Play again?',
  saved: 'Your game is saved. You can go on next time.',
  goodbye: 'See you next recess!',
  troubles: {
    'not-saving': (path: string) => `You can play, but nothing is being saved: cannot write in ${path}`,
    newer: (path: string) => `A save is from a newer version, and was left alone: ${path}`,
    unreadable: (path: string) => `A save could not be read, and was left alone: ${path}`,
    'set-aside': (path: string) => `A save was damaged. It is set aside as ${path}`,
  },
  backup: {
    exists: (file: string) => `${file} is already there. Pick a new name.`,
    unwritable: (file: string) => `${file} could not be written. Check that its folder is there.`,
  },
  usage: {
    game: (typed: string, choices: string) => `Unknown game "${typed}". The games are ${choices}.`,
    difficulty: (typed: string, choices: string) => `Unknown difficulty "${typed}". The choices are ${choices}.`,
    seed: (most: number) => `A seed has at most ${format.number(most)} characters.`,
    onlyFor: (flag: string, game: string) => `${flag} goes only with the game ${game}.`,
  },
  geoboard: {
    label: 'Corners',
    typing: [
      'Type every corner as across,up on one line, like 1,1 4,1 2,5',
      'You can leave out pinned monkeys. To ask about some corners, type hint and then the corners.',
    ],
    notPoints: 'Type two numbers for each corner, across and then up, like 1,1 4,1 2,5',
    solution: (points: string) => `These corners work: ${points}`,
  },
  cruncher: { typing: 'Type a number and press Enter.' },
  whoville: {
    label: 'Your move',
    chance: 'Chance of winning',
    oneHouse: (verb: string) => `Which house? Type one number, like ${verb} 2.`,
    holding: (powerUp: string) => `You have a ${powerUp}.`,
  },
  heist: {
    typing: [
      'Type a move and a house, like sneak 2 or grab 1. Or type hide.',
      'With a power-up, type suit 2 or sack 1 3.',
    ],
    unknown: 'That is not a move. Try sneak 2, grab 2, hide or help.',
    twoHouses: 'The Double Sack needs two houses, like sack 1 3.',
    noise: (noise: number) => `noise ${noise}`,
    suspicion: 'Suspicion',
    turn: 'Turn',
    sneak: (faces: number, of: number) => `It works ${faces} times in ${of}. It adds the house’s noise.`,
  },
  guard: {
    typing: [
      'Type a house to block, like block 2.',
      'With a power-up, type clue 2 or block 1 3. After a stop, type take clue or take double.',
    ],
    unknown: 'That is not a move. Try block 2 or help.',
    whichReward: 'Type take clue or take double.',
    block: 'Block a house. More footprints, more chance.',
    chance: (count: number, of: number) => `${count} in ${of}`,
  },
});

export type TerminalWords = ReturnType<typeof catalogue>;
export const words: Catalogue<TerminalWords> = catalogue;
