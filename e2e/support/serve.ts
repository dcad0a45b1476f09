import { type ChildProcess, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** Starts the built command, and waits for the address that it prints. */
export function startServer(
  words: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ url: string; process: ChildProcess }> {
  const child = spawn(process.execPath, [COMMAND, ...words], { env: { ...process.env, ...env } });
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output += chunk;
      const url = output.match(/http:\/\/\S+(?=\s)/)?.[0];
      if (url) resolve({ url, process: child });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('close', (status) => reject(new Error(`recess ended with status ${status}: ${output}`)));
  });
}

/** Serves the built arcade to every test, unless `ARCADE_URL` names a running one. */
export default async function serveArcade(): Promise<(() => void) | undefined> {
  if (process.env.ARCADE_URL) return;
  const server = await startServer(['--port', '0', '--no-open']);
  process.env.ARCADE_URL = server.url;
  return () => void server.process.kill();
}
