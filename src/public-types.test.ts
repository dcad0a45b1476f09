import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as library from './index.ts';

// A failure here is a change to a promise. Only an addition may be accepted, with `npx vitest run public-types -u`.

test('the library exports these values', () => {
  expect(Object.keys(library).sort()).toEqual(['assess', 'createRun', 'heistOdds', 'judgeShape', 'replayRun']);
});

test('the library has these types', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'recess-types-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const flags =
    '--ignoreConfig --strict --declaration --emitDeclarationOnly --allowImportingTsExtensions --removeComments --skipLibCheck --lib es2023 --rootDir src';
  execFileSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', 'src/testing/public-types.ts', ...flags.split(' '), '--outDir', folder],
    { stdio: 'inherit' },
  );
  const declared = ['index.d.ts', 'testing/public-types.d.ts'].map((file) => readFileSync(join(folder, file), 'utf8'));
  await expect(declared.join('\n').replaceAll('\r\n', '\n')).toMatchFileSnapshot('fixtures/public-types.txt');
});
