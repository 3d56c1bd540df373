import { defineConfig } from '@playwright/test';
import { browserLaunchOptions } from './scripts/browser.ts';

// DEMILUNE_TEST_URL points the tests at a site that is already served, in place of the build in dist.
// Otherwise the global setup sets it, before the workers read this file.
const served = process.env.DEMILUNE_TEST_URL;

export default defineConfig({
  testDir: 'e2e',
  outputDir: process.env.DEMILUNE_TEST_OUTPUT ?? 'test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: served,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: browserLaunchOptions(),
  },
  globalSetup: served ? undefined : './e2e/support/serve-build.ts',
});
