import type { Command } from 'commander';
import type { CommandWords } from '../../text/en/command.ts';
import { withServeOptions } from '../commands.ts';
import type { RestoreOptions } from './backup/backups.ts';
import type { ClassroomOptions } from './serve.ts';
import { readSettings } from './settings.ts';

/** Adds `recess classroom` and `recess class-list`. Each loads its code only when it runs. */
export function addClassroomCommands(program: Command, help: CommandWords): void {
  const classroom = withServeOptions(program.command('classroom'), help, '0.0.0.0')
    .description(help.commands.classroom)
    .option('--public-url <url>', help.options.publicUrl)
    .addHelpText('after', help.settings)
    .action(async (options: ClassroomOptions) => (await import('./serve.ts')).serveClassroom(options));

  classroom
    .command('backup <file>')
    .description(help.commands['classroom backup'])
    .action(async (file: string) => {
      const { backUp } = await import('./backup/backups.ts');
      console.log(await backUp(readSettings(process.env), file));
    });

  classroom
    .command('restore <file>')
    .description(help.commands['classroom restore'])
    .option('--class <name>', help.options.class)
    .option('--replace', help.options.replace, false)
    .action(async (file: string, options: RestoreOptions) => {
      const { restore } = await import('./backup/backups.ts');
      console.log(await restore(readSettings(process.env), file, options));
    });

  program
    .command('class-list <file>')
    .description(help.commands['class-list'])
    .action(async (file: string) => (await import('./class-list.ts')).printClassList(file));
}
