import { type ChildProcess, execFile } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../../../e2e/support/serve.ts';
import { Client, STAFF_KEY } from './client.ts';

const COMMAND = fileURLToPath(new URL('../../../../dist/node/cli.js', import.meta.url));

/** Names every setting, so that none of the developer's own applies. */
export function envFor(folder: string, databaseUrl: string = ''): NodeJS.ProcessEnv {
  const unset = { RECESS_KEEP_MONTHS: '', RECESS_PROXIES: '' };
  return { ...unset, RECESS_DATA_DIR: folder, DATABASE_URL: databaseUrl, RECESS_STAFF_KEY: STAFF_KEY };
}

export interface Instance {
  client: Client;
  process: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs the built `recess classroom` on loopback. */
export async function spawnClassroom(env: NodeJS.ProcessEnv): Promise<Instance> {
  const { url, process } = await startServer(['classroom', '--host', '127.0.0.1', '--port', '0', '--no-open'], env);
  const closed = once(process, 'close');
  return {
    client: new Client(url.replace('localhost', '127.0.0.1')),
    process,
    async stop(signal) {
      process.kill(signal);
      await closed;
    },
  };
}

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command to its end. `watch` is given the process while it runs. */
export function recess(
  words: string[],
  env: NodeJS.ProcessEnv = {},
  watch?: (child: ChildProcess) => void,
): Promise<Finished> {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, LC_ALL: 'en_US.UTF-8', ...env }, timeout: 100_000 };
    const child = execFile(process.execPath, [COMMAND, ...words], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    watch?.(child);
  });
}
