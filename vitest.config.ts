import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Speed is measured in bench/. These limits only end a test that hangs.
  test: { include: ['{src,scripts}/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
