import type { Catalogue, Format } from '../format.ts';
import { commandWords } from './command.ts';

const catalogue = (format: Format) => ({
  /** Each is one word, and the English ones work in every language. */
  verbs: { help: 'help', hint: 'hint', quit: 'quit' },
  orders: 'You can always type help, hint or quit.',
  leaving: 'Type quit to leave.',
  ambiguous: (choices: string[]) => `Do you mean ${format.list(choices, 'disjunction')}? Type more letters.`,
  tooLong: 'That line is too long.',
  confirm: { yes: 'yes', no: 'no', help: 'Type yes or no. Enter means yes.' },
  pause: 'Press Enter',
  hintWarning: { title: 'Want a hint?', about: 'Hints help you learn. A game with a hint is not in the high scores.' },
  moreHint: 'Type hint again for more.',
  menu: {
    welcome: 'Hi! What shall we play?',
    label: 'Pick a game',
    help: (games: number) => `Type a number from 1 to ${games}, or the name of a game.`,
  },
  namesakes: 'Same initials as a friend? Add an animal, like JS owl.',
  welcome: (player: string) => `Welcome, ${player}!`,
  welcomeBack: (player: string) => `Welcome back, ${player}!`,
  difficultyHelp: (usual: string) => `Type 1, 2 or 3, or a name from the list. Enter picks ${usual}.`,
  resume: {
    ask: 'Keep playing?',
    resumed: 'Going on with your saved game. To start again, add --new.',
    ended: (score: number) => `This is a new game. Your last one ends with a score of ${format.number(score)}.`,
  },
  score: (score: number) => `Score: ${format.number(score)}`,
  outOf: (count: number, most: number) => `${format.number(count)} of ${format.number(most)}`,
  unranked: {
    hints: 'You used a hint, so this game is not in the high scores.',
    'chosen-seed': 'This game had a chosen seed, so it is not in the high scores.',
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
    yesOrNo: 'Type yes or no. Enter means no.',
    takenForTwo: 'With no --same-child yes, they are kept as two children.',
    exists: (file: string) => `${file} is already there. Pick a new name.`,
    unwritable: (file: string) => `${file} could not be written. Check that its folder is there.`,
  },
  usage: {
    game: (typed: string, choices: string) => `Unknown game "${typed}". The games are ${choices}.`,
    difficulty: (typed: string, choices: string) => `Unknown difficulty "${typed}". The choices are ${choices}.`,
    seed: (most: number) => `A seed has at most ${format.number(most)} characters.`,
    onlyFor: (flag: string, game: string) => `${flag} goes only with the game ${game}.`,
    value: (flag: string, typed: string, about: string) => `${flag} cannot be "${typed}". It takes ${about}.`,
  },
  help: commandWords(format),
});

export type TerminalWords = ReturnType<typeof catalogue>;
export const words: Catalogue<TerminalWords> = catalogue;
