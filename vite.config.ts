import { defineConfig } from 'vite';

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        build: {
          outDir: 'dist/node',
          target: 'node20',
          rolldownOptions: { input: ['src/index.ts', 'src/cli.ts'], output: { chunkFileNames: '[name]-[hash].js' } },
        },
      }
    : {
        // Relative addresses, so that the site works under any sub-path.
        base: './',
        build: { outDir: 'dist/web', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
      },
);
