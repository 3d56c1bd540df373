// Makes sure that the browser tests have a browser, installing one if there is none.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findBrowser } from './browser.ts';

function run(command: string, ...words: string[]): void {
  spawnSync(command, words, {
    stdio: 'inherit',
    timeout: 300_000,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

// Where Debian's package can be had it goes first, because it brings the libraries that a bare machine lacks.
if (!findBrowser() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  run('apt-get', 'update', '-qq');
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if (!findBrowser()) run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name, 'fonts-liberation');
  }
}
if (!findBrowser())
  run(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');

const browser = findBrowser();
if (browser) console.log(`Browser tests use ${browser}`);
else {
  console.error(
    'No browser could be found or installed. Install Chrome or Chromium, or set DEMILUNE_BROWSER to its path.',
  );
  process.exitCode = 1;
}
