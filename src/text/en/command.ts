import type { Catalogue, Format } from '../format.ts';

const catalogue = (format: Format) => ({
  /** In place of the English headings, such as `Usage:`. */
  titles: {} as Record<string, string>,
  about: 'Maths games for children. With no command, serves the arcade and opens it in the browser.',
  help: 'print this help',
  helpFor: 'print the help for a command',
  version: 'print the version',
  commands: {
    play: 'play in the terminal',
    scores: "print the terminal's high scores",
    backup: "copy the terminal's players and games to a new file",
    restore: 'add a backup from a terminal or a browser; nothing is deleted',
    classroom: 'serve the arcade with the classroom server, to the local network',
    'classroom backup': 'copy every class to a new file; the server may be running',
    'classroom restore': 'put back the classes of a backup',
    'class-list': 'print the pupils read from a class list: a name, a tab and an ID on each line',
    site: 'write the arcade as static files, for any web host',
  },
  options: {
    port: 'the port to listen on (default: 4747, or a free one)',
    host: (usual: string) => `the address to listen on (default: ${usual})`,
    noOpen: 'do not open the browser',
    publicUrl: "the address on pupils' cards (default: this computer's)",
    class: 'bring back this one class, by its name or id, and touch no other',
    replace: 'replace what is there now, after making a safety copy of it',
    plain: 'sentences with no drawings, for a screen reader',
    language: "in place of the system's",
    difficulty: 'easy, medium or hard, or the name that the game shows',
    initials: 'one to three letters',
    seed: 'the same seed gives the same game; it is not ranked',
    new: 'end a game in progress, keeping its score, and start another',
    sameChild:
      'whether a player in the file is the one here who has their initials and animal (default: ask; no in a script)',
    profile: "print this player's latest and best scores instead",
  },
  play: (games: string) => `
Games: ${games}.
With no game, a menu. At any prompt, type help, hint or quit.

Given a game, a difficulty and initials, it reads only moves, one a line:
  recess play number-cruncher --difficulty easy --initials AB < guesses.txt

Saves go in your data folder, or in RECESS_DATA_DIR. NO_COLOR turns ${format.british ? 'colour' : 'color'} off.`,
  settings: `
Settings, from the environment:
  RECESS_DATA_DIR     the folder for the SQLite file and the staff key
  DATABASE_URL        a postgres:// address, to use PostgreSQL instead
  RECESS_STAFF_KEY    the staff key, in place of the one made at first start
  RECESS_PROXIES      how many proxies stand in front of the server (default: 0)
  RECESS_KEEP_MONTHS  months until an unused class is announced, and later
                      deleted (default: never)`,
});

/** What `--help` prints, for every command. */
export type CommandWords = ReturnType<typeof catalogue>;
export const commandWords: Catalogue<CommandWords> = catalogue;
