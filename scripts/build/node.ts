import type { Plugin, UserConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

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

/** Node pays for each file that it opens, so what every `recess play` needs is in one. */
const terminal = { name: 'terminal', test: /src[\\/](?:terminal[\\/](?!commands)|text[\\/]en[\\/](?:shell|terminal))/ };

const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** The command is CommonJS, because starting Node's loader of ES modules would delay the terminal's first prompt. */
export const command: UserConfig = {
  ...shared,
  plugins: [markAsCommonJs],
  build: {
    ...build,
    outDir: 'dist/node',
    minify: true,
    rolldownOptions: {
      input: 'src/cli.ts',
      checks: { ineffectiveDynamicImport: false },
      output: {
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [terminal] },
      },
    },
  },
};
