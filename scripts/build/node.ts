import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };
import { gameIds } from '../../src/games/index.ts';

const shared = {
  publicDir: false,
  // What a user does not install is bundled. So is valibot, which they install only for its types.
  ssr: { noExternal: [...Object.keys(manifest.devDependencies), 'valibot'] },
} satisfies UserConfig;

const build = { target: 'node20', license: { fileName: 'licenses.md' } };

export const library: UserConfig = {
  ...shared,
  build: { ...build, outDir: 'dist/library', rolldownOptions: { input: 'src/index.ts' } },
};

/** Node pays for each file that it opens, so all that `recess play` needs in English is in one. */
const main = {
  name: 'main',
  test: new RegExp(`src/(?:cli|terminal/|text/en/(?:shell|terminal|${gameIds.join('|')}))`.replaceAll('/', '[\\\\/]')),
};

/** Starts each game once, and keeps what V8 compiled for `src/launch.ts`. */
const cacheCode: Plugin = {
  name: 'cache-code',
  writeBundle() {
    const folder = mkdtempSync(join(tmpdir(), 'recess-'));
    const env = { ...process.env, RECESS_DATA_DIR: folder, LC_ALL: 'en_US.UTF-8' };
    const startAndKeep = `const { script } = require('./dist/node/cli.js');
      process.on('exit', () => fs.writeFileSync('dist/node/main.js.cache', script.createCachedData()));`;
    for (const words of [[], ...gameIds.map((game) => [game, '--difficulty', 'hard', '--initials', 'AB'])]) {
      execFileSync(process.execPath, ['--eval', startAndKeep, 'play', ...words], { env, input: '' });
    }
    rmSync(folder, { recursive: true });
  },
};

const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** The command is CommonJS, because starting Node's loader of ES modules would delay the terminal's first prompt. */
export const command: UserConfig = {
  ...shared,
  plugins: [markAsCommonJs, cacheCode],
  build: {
    ...build,
    outDir: 'dist/node',
    minify: true,
    rolldownOptions: {
      input: { cli: 'src/launch.ts', main: 'src/cli.ts' },
      preserveEntrySignatures: 'allow-extension',
      checks: { ineffectiveDynamicImport: false },
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [main] },
      },
    },
  },
};
