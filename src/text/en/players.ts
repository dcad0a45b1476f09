import type { BackupProblem } from '../../players/backup.ts';
import type { Catalogue, Format } from '../format.ts';

const catalogue = (format: Format) => ({
  title: 'Who is playing?',
  nobody: 'No players yet. Add yourself!',
  nowPlaying: (player: string) => `${player} is playing now.`,
  add: 'New player',
  classCard: 'I have a class card',
  change: (player: string) => `Change ${player}`,
  form: {
    save: 'Save',
    taken: (player: string) => `${player} is already here. Pick another animal.`,
    saved: (player: string) => `${player} is saved.`,
  },
  remove: {
    button: 'Delete',
    title: (player: string) => `Delete ${player}?`,
    about: (games: number) =>
      games === 0
        ? 'This player has no games yet.'
        : format.plural(games, {
            one: 'Their # game and its score will be deleted too.',
            other: 'Their # games and scores will be deleted too.',
          }),
    final: 'You cannot undo this.',
    keep: 'Keep this player',
    confirm: 'Yes, delete',
    done: (player: string) => `${player} was deleted.`,
    failed: 'This device would not delete the player. Nothing has changed.',
  },
  profile: {
    difficulty: 'Difficulty',
    played: 'Games',
    latest: 'Latest score',
    best: 'Best score',
    noneYet: 'None yet',
  },
  keep: {
    title: 'Keep these games safe',
    why: 'This browser may clear a site’s games when space runs low, or after some time without a visit.',
    install:
      'Installing helps too: choose Install or Add to Home Screen in the browser’s menu. On an iPad or an iPhone the app starts empty, so restore a backup in it.',
  },
  backup: {
    title: 'Backup',
    about: 'Games are saved only on this device. A backup file keeps them safe, or takes them to another one.',
    merges: 'Restoring adds to what is here. It deletes nothing.',
    save: 'Save a backup',
    restore: 'Restore a backup',
    saved: (file: string, players: number, games: number) => `Saved ${counts(format, players, games)} in ${file}.`,
    savedTooBig: 'This backup is over 20 MB, so it is too big to restore.',
    restored: (players: number, games: number) =>
      players + games === 0
        ? 'Everything in that backup is already here.'
        : `Restored ${counts(format, players, games)}.`,
    sameChild: {
      ask: (player: string) => `${player} is already here, and in the backup too. Is it the same child?`,
      yes: 'Yes, one child',
      no: 'No, two children',
      cancel: 'Cancel',
    },
    moved: (was: string, is: string) => `${was} from the backup is now ${is}.`,
    damaged: (count: number) =>
      format.plural(count, {
        one: '# entry is damaged, or from a newer version. It was left out.',
        other: '# entries are damaged, or from a newer version. They were left out.',
      }),
    problems: {
      'too-big': (file: string) => `${file} is too big. A backup is 20 MB at most.`,
      empty: (file: string) => `${file} is empty.`,
      'not-a-backup': (file: string) => `${file} is not a Recess Arcade backup.`,
      'cut-off': (file: string) => `${file} is cut off or damaged. Try another copy of it.`,
      newer: (file: string) => `${file} is from a newer version of Recess Arcade. Update, then try again.`,
    } satisfies Record<BackupProblem, (file: string) => string>,
    unreadable: (file: string) => `${file} could not be opened.`,
    notStored: 'This device’s storage is full or blocked.',
    unchanged: 'Nothing has changed.',
  },
});

function counts(format: Format, players: number, games: number): string {
  return format.list([
    format.plural(players, { one: '# player', other: '# players' }),
    format.plural(games, { one: '# game', other: '# games' }),
  ]);
}

export type PlayersWords = ReturnType<typeof catalogue>;
export const words: Catalogue<PlayersWords> = catalogue;
