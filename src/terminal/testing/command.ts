import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const COMMAND: string = fileURLToPath(new URL('../../../dist/node/cli.js', import.meta.url));

export function freshFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'recess-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const envFor = (folder: string): NodeJS.ProcessEnv => ({
  ...process.env,
  LC_ALL: 'en_US.UTF-8',
  NO_COLOR: '',
  RECESS_DATA_DIR: folder,
});

export interface Ran {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command to its end, with this text piped in. */
export async function recess(
  folder: string,
  words: string[],
  input: string = '',
  env: NodeJS.ProcessEnv = {},
): Promise<Ran> {
  const child = spawn(process.execPath, [COMMAND, ...words], { env: { ...envFor(folder), ...env } });
  const text = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      text[name] += chunk;
    });
  }
  child.stdin.on('error', () => {}).end(input);
  const [status] = await once(child, 'close');
  return { status, ...text };
}

export const scripted = (game: string, ...more: string[]): string[] => [
  'play',
  game,
  '--difficulty',
  'easy',
  '--initials',
  'ab',
  ...more,
];
