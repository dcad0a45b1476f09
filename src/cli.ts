import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addClassroomCommands } from './server/classroom/commands.ts';
import { addSiteCommands } from './server/commands.ts';
import { addTerminalCommands } from './terminal/commands.ts';

const program = new Command('recess')
  .description('Maths games for children. With no command, serves the arcade and opens it in the browser.')
  .version(manifest.version)
  .helpCommand(true)
  .showHelpAfterError()
  .enablePositionalOptions();

async function main(): Promise<void> {
  await addTerminalCommands(program);
  addClassroomCommands(program);
  // Last, because it relaxes a setting that later commands would inherit.
  addSiteCommands(program);
  await program.parseAsync();
}

main().catch((error: unknown) => {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
});
