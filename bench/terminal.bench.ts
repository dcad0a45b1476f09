import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from '@playwright/test';
import { gameIds } from '../src/games/index.ts';
import { percentile, report } from './measure.ts';

const COMMAND = fileURLToPath(new URL('../dist/node/cli.js', import.meta.url));
const STARTS = 21;

/** The milliseconds until Node prints a prompt, or else ends. */
async function timeToPrompt(words: string[], folder: string): Promise<number> {
  // Extra certificates slow every start of Node alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, RECESS_DATA_DIR: folder, LC_ALL: 'en_US.UTF-8' };
  const start = performance.now();
  const child = spawn(process.execPath, words, { env });
  let prompted: number | undefined;
  child.stdout.on('data', (text) => {
    if (!String(text).endsWith('> ')) return;
    prompted ??= performance.now();
    child.stdin.end();
  });
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`node ${words.join(' ')} ended with status ${status}`);
  return (prompted ?? performance.now()) - start;
}

const firstPrompts = [
  { name: 'the menu', words: [] },
  ...gameIds.map((game) => ({ name: `a move of ${game}`, words: [game, '--difficulty', 'hard', '--initials', 'AB'] })),
];

for (const { name, words } of firstPrompts) {
  test(`the terminal's first prompt: ${name}`, async () => {
    const folder = mkdtempSync(join(tmpdir(), 'recess-'));
    const [bare, ours]: [number[], number[]] = [[], []];
    for (let start = 0; start < STARTS; start++) {
      bare.push(await timeToPrompt(['-e', '0'], folder));
      ours.push(await timeToPrompt([COMMAND, 'play', ...words], folder));
    }
    rmSync(folder, { recursive: true });
    report('node -e 0', percentile(bare, 50), 'ms');
    report('first prompt', percentile(ours, 50), 'ms');
    report('first prompt, beside node -e 0', percentile(ours, 50) / percentile(bare, 50), '×', { most: 2 });
  });
}
