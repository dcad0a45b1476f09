import { type Command, Option } from 'commander';
import { terminalIds } from '../games/terminals.ts';
import type { TerminalWords } from '../text/en/terminal.ts';
import { languages } from '../text/index.ts';
import type { PlayFlags } from './options.ts';
import type { OutputOptions } from './output.ts';
import { ownFlags } from './own-flags.ts';

/** Adds the terminal's commands. Each loads its code only when it runs. */
export async function addTerminalCommands(
  program: Command,
  help: TerminalWords['help'],
  locale: string,
): Promise<void> {
  const codes = Object.keys(languages);
  const command = (name: keyof typeof help.commands, argument: string): Command =>
    program
      .command(`${name} ${argument}`)
      .description(help.commands[name])
      .option('--plain', help.options.plain)
      .addOption(new Option(`--language <${codes.join('|')}>`, help.options.language).choices(codes));

  const play = command('play', '[game]')
    .option('--difficulty <name>', help.options.difficulty)
    .option('--initials <letters>', help.options.initials)
    .option('--seed <text>', help.options.seed)
    .option('--new', help.options.new)
    .addHelpText('after', help.play(terminalIds.join(', ')))
    .action(async (game: string | undefined, options: PlayFlags) => (await import('./play.ts')).play(game, options));
  for (const { flag, uses } of await ownFlags(locale)) {
    play.option(`${flag} <value>`, uses.map(({ game, about }) => `(${game}) ${about}`).join('; '));
  }

  command('scores', '[game]')
    .option('--initials <letters>', help.options.profile)
    .action(async (game: string | undefined, options: OutputOptions) =>
      (await import('./scores.ts')).printScores(game, options),
    );

  command('backup', '<file>').action(async (file: string, options: OutputOptions) =>
    (await import('./saves/backup.ts')).backUp(file, options),
  );

  command('restore', '<file>')
    .addOption(new Option('--same-child <yes|no>', help.options.sameChild).choices(['yes', 'no']))
    .action(async (file: string, options: OutputOptions) => (await import('./saves/backup.ts')).restore(file, options));
}
