import type { Command } from 'commander';
import { withServeOptions } from '../commands.ts';
import type { ClassroomOptions } from './serve.ts';

const SETTINGS_HELP = `
Settings, from the environment:
  RECESS_DATA_DIR     the folder for the SQLite file and the staff key
  DATABASE_URL        a postgres:// address, to use PostgreSQL instead
  RECESS_STAFF_KEY    the staff key, in place of the one made at first start
  RECESS_PROXIES      how many proxies stand in front of the server (default: 0)
  RECESS_KEEP_MONTHS  months until an unused class is deleted; 0 for never (default: 13)`;

/** Adds `recess classroom` and `recess class-list`. Each loads its code only when it runs. */
export function addClassroomCommands(program: Command): void {
  const classroom = withServeOptions(program.command('classroom'), '0.0.0.0')
    .description('serve the arcade with the classroom server, to the local network')
    .option('--public-url <url>', "the address on pupils' cards (default: this computer's)")
    .addHelpText('after', SETTINGS_HELP)
    .action(async (options: ClassroomOptions) => (await import('./serve.ts')).serveClassroom(options));

  classroom
    .command('backup <file>')
    .description('copy every class to a new file; the server may be running')
    .action(async (file: string) => (await import('./copies.ts')).backUpClassroom(file));

  classroom
    .command('restore <file>')
    .description('put back the classes of a backup')
    .option('--replace', 'delete the classes that are there now', false)
    .action(async (file: string, { replace }: { replace: boolean }) =>
      (await import('./copies.ts')).restoreClassroom(file, replace),
    );

  program
    .command('class-list <file>')
    .description('print the pupils read from a class list: a name, a tab and an ID on each line')
    .action(async (file: string) => (await import('./class-list.ts')).printClassList(file));
}
