import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/serve.ts',
  fullyParallel: true,
  workers: 3,
  reporter: 'list',
  // Speed is measured in bench/. These limits only end a test that hangs.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: process.env.ARCADE_URL,
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 650 },
    locale: 'en-US',
    serviceWorkers: 'block',
    actionTimeout: 45_000,
  },
});
