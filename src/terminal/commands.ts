import { type Command, Option } from 'commander';
import { gameIds } from '../games/index.ts';
import { isLanguage, languages, loadWords } from '../text/index.ts';
import { localeFor, type OutputOptions } from './output.ts';
import { ownFlags } from './own-flags.ts';
import type { PlayOptions } from './wishes.ts';

/** Adds the terminal's commands, with their help in the player's language. Each loads its code only when it runs. */
export async function addTerminalCommands(program: Command): Promise<void> {
  // The help is worded before the options are parsed.
  const [, asked] = /--language[ =](\w+)/.exec(process.argv.join(' ')) ?? [];
  const words = await loadWords(localeFor(isLanguage(asked) ? asked : undefined), 'terminal');
  const english = await loadWords('en', 'terminal');
  const { help } = words;
  const codes = Object.keys(languages);
  const command = (name: keyof typeof help.commands, argument: string): Command =>
    program
      .command(`${name} ${argument}`)
      .summary(english.help.commands[name])
      .description(help.commands[name])
      .helpOption('-h, --help', help.help)
      .configureHelp({
        styleTitle: (title) => help.titles[title] ?? title,
        optionDescription: (option) => option.description,
      })
      .option('--plain', help.plain)
      .addOption(new Option(`--language <${codes.join('|')}>`, help.language).choices(codes));

  const play = command('play', '[game]')
    .option('--difficulty <name>', help.difficulty)
    .option('--initials <letters>', help.initials)
    .option('--seed <text>', help.seed)
    .option('--new', help.new)
    .addHelpText('after', help.play(gameIds.join(', ')))
    .action(async (game: string | undefined, options: PlayOptions) => (await import('./play.ts')).play(game, options));
  for (const { flag, uses } of ownFlags(words)) {
    play.option(`${flag} <value>`, uses.map(({ game, about }) => `(${game}) ${about}`).join('; '));
  }

  command('scores', '[game]')
    .option('--initials <letters>', help.profile)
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
