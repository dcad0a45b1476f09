import type { UserConfig } from 'vite';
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

export const command: UserConfig = {
  ...shared,
  build: {
    ...build,
    outDir: 'dist/node',
    rolldownOptions: {
      input: { cli: 'src/cli.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};
