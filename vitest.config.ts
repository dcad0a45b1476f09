import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Speed is measured in bench/. These limits only end a test that hangs.
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'arcade', include: ['{src,scripts}/**/*.test.ts'], exclude: ['src/server/**'] } },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['src/server/**/*.test.ts'],
          globalSetup: 'src/server/classroom/testing/shared-postgres.ts',
        },
      },
    ],
  },
});
