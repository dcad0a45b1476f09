import { defineConfig } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser.ts';
import tests from '../playwright.config.ts';

// Benchmarks borrow the tests' server, use a whole browser as a child does, and run one at a time.
export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../e2e/support/serve.ts',
  outputDir: '../test-results',
  use: { ...tests.use, launchOptions: launchOptions({ whole: true }) },
  workers: 1,
  timeout: 1_200_000,
});
