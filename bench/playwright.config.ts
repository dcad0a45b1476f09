import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

// Benchmarks borrow the tests' browser and server, and run one at a time.
export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../e2e/support/serve.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 1_200_000,
});
