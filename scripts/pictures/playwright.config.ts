import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

// The icons and the docs' pictures are taken from the built arcade, with the tests' browser and server.
export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.pictures.ts',
  globalSetup: '../../e2e/support/serve.ts',
  outputDir: '../../test-results',
});
