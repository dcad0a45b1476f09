import { type Command, InvalidArgumentError, Option } from 'commander';
import { gameIds } from '../games/index.ts';
import { languages } from '../text/index.ts';
import type { OutputOptions } from './output.ts';
import type { PlayOptions } from './play.ts';

const PLAY_HELP = `
Games: ${gameIds.join(', ')}.
With no game, a menu. At any prompt, type help, hint or quit.

Given a game, a difficulty and initials, it reads only moves, one a line:
  recess play number-cruncher --difficulty easy --initials AB < guesses.txt

Saves go in your data folder, or in RECESS_DATA_DIR. NO_COLOR turns color off.`;

function readLevels(text: string): number {
  if (!/^0*[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Use a whole number, from 1.');
  return Number(text);
}

/** Adds the terminal's commands. Each loads its code only when it runs. */
export function addTerminalCommands(program: Command): void {
  const command = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .option('--plain', 'ASCII sentences with no drawings, for a screen reader')
      .addOption(new Option('--language <code>', "in place of the system's").choices(Object.keys(languages)));

  command('play [game]', 'play in the terminal')
    .option('--difficulty <name>', 'easy, medium or hard, or the name that the game shows')
    .option('--initials <letters>', 'one to three letters')
    .option('--seed <text>', 'the same seed gives the same game; it is not ranked')
    .option('--new', 'end a game in progress, keeping its score, and start another')
    .option('--levels <number>', 'number-cruncher: win after this many levels', readLevels)
    .addOption(
      new Option('--special-cases <rule>', 'geoboard-monkeys: what a square does for a rhombus').choices([
        'retry',
        'accept',
      ]),
    )
    .addHelpText('after', PLAY_HELP)
    .action(async (game: string | undefined, options: PlayOptions) => (await import('./play.ts')).play(game, options));

  command('scores [game]', "print the terminal's high scores")
    .option('--initials <letters>', "print this player's latest and best scores instead")
    .action(async (game: string | undefined, options: OutputOptions) =>
      (await import('./scores.ts')).printScores(game, options),
    );

  command('backup <file>', "copy the terminal's players and games to a new file").action(
    async (file: string, options: OutputOptions) => (await import('./saves/backup.ts')).backUp(file, options),
  );

  command('restore <file>', 'add a backup from a terminal or a browser; nothing is deleted').action(
    async (file: string, options: OutputOptions) => (await import('./saves/backup.ts')).restore(file, options),
  );
}
