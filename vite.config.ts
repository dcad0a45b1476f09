import { defineConfig, type UserConfig } from 'vite';
import { chunks } from './scripts/build/chunks.ts';
import { compress } from './scripts/build/compress.ts';
import { target } from './scripts/build/floor/browsers.ts';
import { trimFont } from './scripts/build/font.ts';
import { command, library } from './scripts/build/node.ts';
import { offline } from './scripts/build/offline.ts';
import { finishPage } from './scripts/build/page.ts';
import { stylesInScripts } from './scripts/build/styles.ts';

export const site: UserConfig = {
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  plugins: [
    stylesInScripts({ page: 'src/web/main.tsx' }),
    trimFont(),
    finishPage({ icon: 'public/icon.svg' }),
    offline({ worker: 'src/web/sw.ts' }),
    compress(),
  ],
  build: {
    target,
    outDir: 'dist/web',
    license: { fileName: 'licenses.txt' },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: false,
      // hucre does not say so itself, and a part of it that we never call has a lookbehind, which stops Safari 16.0.
      treeshake: { moduleSideEffects: [{ test: /node_modules.hucre/, sideEffects: false }] },
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: {
        codeSplitting: { groups: [chunks()] },
        chunkFileNames: 'assets/[hash].js',
        assetFileNames: 'assets/[hash][extname]',
      },
    },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  const forNode = mode === 'library' ? library : command;
  return { logLevel: 'warn', ...(isSsrBuild ? forNode : site) };
});
