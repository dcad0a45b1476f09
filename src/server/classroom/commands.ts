import type { Command } from 'commander';
import type { CommandWords } from '../../text/en/command.ts';
import { withServeOptions } from '../commands.ts';
import type { ClassroomOptions } from './serve.ts';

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
    .action(async (file: string) => (await import('./backup.ts')).backUpClassroom(file));

  classroom
    .command('restore <file>')
    .description(help.commands['classroom restore'])
    .option('--replace', help.options.replace, false)
    .action(async (file: string, { replace }: { replace: boolean }) =>
      (await import('./backup.ts')).restoreClassroom(file, replace),
    );

  program
    .command('class-list <file>')
    .description(help.commands['class-list'])
    .action(async (file: string) => (await import('./class-list.ts')).printClassList(file));
}
