#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addClassroomCommands } from './server/classroom/commands.ts';
import { addSiteCommands } from './server/commands.ts';
import { localeFor } from './system/locale.ts';
import { addTerminalCommands } from './terminal/commands.ts';
import { terminalText } from './text/catalogues.ts';
import { isLanguage, loadWords } from './text/index.ts';

async function main(): Promise<void> {
  // The help is worded before the options are parsed.
  const [, asked] = /--language[ =](\w+)/.exec(process.argv.join(' ')) ?? [];
  const locale = localeFor(isLanguage(asked) ? asked : undefined);
  const { help } = await loadWords(locale, terminalText);
  const program = new Command('recess')
    .description(help.about)
    .version(manifest.version, '-V, --version', help.version)
    .helpOption('-h, --help', help.help)
    .helpCommand('help [command]', help.helpFor)
    .configureHelp({
      styleTitle: (title) => help.titles[title] ?? title,
      // Commander would add the default and the choices, in English.
      optionDescription: (option) => option.description,
    })
    .showHelpAfterError()
    .enablePositionalOptions();
  await addTerminalCommands(program, help, locale);
  addClassroomCommands(program, help);
  // Last, because it relaxes a setting that later commands would inherit.
  addSiteCommands(program, help);
  await program.parseAsync();
}

main().catch((error: unknown) => {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
});
