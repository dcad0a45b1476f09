import { type Command, InvalidArgumentError } from 'commander';
import type { CommandWords } from '../text/en/command.ts';

export interface ServeOptions {
  port?: number;
  host: string;
  open: boolean;
}

function readPort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

export function withServeOptions(command: Command, { options }: CommandWords, defaultHost: string): Command {
  return command
    .option('--port <number>', options.port, readPort)
    .option('--host <host>', options.host(defaultHost), defaultHost)
    .option('--no-open', options.noOpen);
}

/** Adds `recess` itself and `recess site`. Each loads its code only when it runs. */
export function addSiteCommands(program: Command, help: CommandWords): void {
  program
    .command('site <folder>')
    .description(help.commands.site)
    .action(async (folder: string) => (await import('./write-site.ts')).writeSite(folder));

  // A mistyped command arrives here, as an argument.
  withServeOptions(program.allowExcessArguments(), help, '127.0.0.1').action(async (options: ServeOptions) => {
    const [unknown] = program.args;
    if (unknown !== undefined) {
      const commands = program.commands.map((command) => command.name()).join(', ');
      throw new Error(`Unknown command "${unknown}". The commands are ${commands}.`);
    }
    const [{ listen, openBrowser }, { siteRoutes }] = await Promise.all([import('./listen.ts'), import('./site.ts')]);
    const { url } = await listen(siteRoutes(), options.host, options.port);
    console.log(`Recess Arcade is at ${url}\nPress Ctrl-C to stop it.`);
    if (options.open) await openBrowser(url);
  });
}
