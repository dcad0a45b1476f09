import type { UserConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

const PLAYED_WORDS = '(?:index|shell|terminal|geoboard|number-cruncher|grinch|whoville)';

/** Node pays for each file that it opens, so what `recess play` needs is in two. The library shares the first. */
const groups = [
  { name: 'rules', test: /src[\\/](?:engine|games)[\\/]|node_modules[\\/](?:valibot|pure-rand)[\\/]/ },
  { name: 'terminal', test: new RegExp(`src.(?:terminal.|text.(?:geoboard|en.${PLAYED_WORDS}))`) },
];

/** The build for Node: the library and the command. */
export const library: UserConfig = {
  publicDir: false,
  // What a user does not install is bundled. So is valibot, which they install only for its types.
  ssr: { noExternal: [...Object.keys(manifest.devDependencies), 'valibot'] },
  build: {
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: ['src/index.ts', 'src/cli.ts'],
      checks: { ineffectiveDynamicImport: false },
      output: { chunkFileNames: '[name]-[hash].js', codeSplitting: { groups } },
    },
  },
};
