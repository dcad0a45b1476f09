import { type Command, Option } from 'commander';
import { gameIds } from '../games/rules.ts';
import { languages, type Words } from '../text/index.ts';
import type { PlayOptions } from './options.ts';
import type { OutputOptions } from './output.ts';
import { ownFlags } from './own-flags.ts';

/** Adds the terminal's commands. Each loads its code only when it runs. */
export function addTerminalCommands(program: Command, words: Words<'terminal'>): void {
  const { help } = words;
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
    .addHelpText('after', help.play(gameIds.join(', ')))
    .action(async (game: string | undefined, options: PlayOptions) => (await import('./play.ts')).play(game, options));
  for (const { flag, uses } of ownFlags(words)) {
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

  command('restore', '<file>').action(async (file: string, options: OutputOptions) =>
    (await import('./saves/backup.ts')).restore(file, options),
  );
}
