import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Speed is measured in bench/. These limits only end a test that hangs.
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait on a process or a database, so there is one more worker than there are cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        // These replace no global and no module, so they can share what they import.
        test: {
          name: 'rules',
          include: ['{src,scripts}/**/*.test.ts'],
          exclude: ['src/{server,web}/**'],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'web', include: ['src/web/**/*.test.ts'] } },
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
