import type { CommonReason } from '../../engine/game.ts';
import type { InitialsProblem } from '../../players/initials.ts';
import type { Animal } from '../../players/player.ts';
import type { Catalogue, Format } from '../format.ts';

const animals: Record<Animal, string> = {
  fox: 'Fox',
  panda: 'Panda',
  frog: 'Frog',
  owl: 'Owl',
  tiger: 'Tiger',
  rabbit: 'Rabbit',
  penguin: 'Penguin',
  koala: 'Koala',
};

const catalogue = (format: Format) => ({
  arcade: 'Recess Arcade',
  number: (value: number) => format.number(value),
  animals,
  player: (initials: string, animal: Animal) => `${initials} the ${animals[animal]}`,
  bar: {
    home: 'Home',
    sound: 'Sound',
    readAloud: 'Read aloud',
    help: 'Help',
    players: 'Players',
    changePlayer: (player: string) => `${player}. Not you?`,
  },
  close: 'Close',
  back: 'Back',
  next: 'Next',
  play: 'Play',
  start: 'Start',
  hint: 'Hint',
  why: 'Why?',
  notYou: 'Not you?',
  help: {
    title: 'How to play',
    arcade: [
      'Press a game’s picture to play it.',
      'Your game is saved after every move.',
      'Press the house to go home.',
    ],
    language: 'Language',
    pictures: 'Pictures',
    moving: 'Moving pictures',
    still: 'Still pictures',
    newGame: 'Start a new game',
    done: 'Got it',
  },
  initials: {
    title: 'Who is playing?',
    ask: 'Type your name’s first letters',
    label: 'Your initials',
    about: 'Type 1, 2 or 3 letters of your name.',
    animal: 'Your animal',
    welcomeBack: (player: string) => `Welcome back, ${player}! Not you? Pick another animal.`,
    problems: {
      blank: 'Type a letter first. Try the first letter of your name.',
      'not-letters': 'Use letters only, like A or JS.',
      'too-long': 'That is too many letters. Use 1, 2 or 3.',
      rude: 'Let’s pick other letters. Try just 1 or 2 of them.',
    } satisfies Record<InitialsProblem, string>,
  },
  difficulty: {
    title: 'Pick your challenge',
    chosenSeed: 'This game came from a link. It is not in the high scores.',
    badLink: 'Part of that link was broken. You can still play!',
  },
  resume: {
    title: 'You are in the middle of a game',
    about: (score: number) => `Your score is ${format.number(score)}. A new game ends this one. You keep the score.`,
    clash: { link: 'This link opens a different game.', task: 'Your teacher has a new game for you.' },
    newTask: 'Play the new game',
    keep: 'Keep playing',
    replace: 'Start a new game',
  },
  hintNote: 'No high score with a hint.',
  ending: {
    score: 'Total score',
    playAgain: 'Play again',
    challenge: 'Challenge a friend',
    handIn: 'Hand in',
    tabs: 'More about this game',
  },
  practice: {
    about: 'Practice. Your score stays the same.',
    same: 'That is what you did before.',
    good: 'Good choice!',
    again: 'Again',
  },
  highScores: {
    title: 'High scores',
    titleFor: (table: string) => `High scores: ${table}`,
    table: (difficulty: string, levels?: number) =>
      levels ? `${difficulty}, ${format.plural(levels, { one: '# level', other: '# levels' })}` : difficulty,
    stars: (count: number) => format.plural(count, { one: '# star', other: '# stars' }),
    empty: 'No scores yet. Who will be the first?',
    isNew: 'New!',
    unranked: {
      hints: 'You used a hint, so this game is not in the list.',
      'chosen-seed': 'This game was picked for you, so it is not in the list.',
    },
  },
  refusals: {
    'invalid-move': 'That is not a move in this game.',
    'game-over': 'This game is over.',
    'too-many-hints': 'There are no more hints in this game.',
  } satisfies Record<CommonReason, string>,
  notices: {
    'not-saving': 'You can play, but your game is not being saved on this device.',
    unreadable: 'One save is damaged, or from a newer version. It is kept safe. The rest is here.',
    tab: 'You played on in another tab. Here is your newest game.',
    backup: 'Here is your game from the backup.',
    device: 'You played on somewhere else. Here is your newest game.',
  },
  crash: {
    title: 'Oops! Something broke.',
    about: 'It is not your fault. Your saved games are safe.',
    retry: 'Try again',
    home: 'Go home',
  },
});

export type ShellWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ShellWords> = catalogue;
