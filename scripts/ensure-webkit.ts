// Makes sure that the WebKit tests have their browser, installing Debian's if it can.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11'];
const COMMANDS = ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-launch'];

function missing(): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return COMMANDS.filter((name) => !folders.some((folder) => existsSync(join(folder, name))));
}

function aptGet(...words: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', words, { stdio: 'inherit', timeout: 600_000, env });
}

if (missing().length > 0 && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  aptGet('update', '-qq');
  aptGet('install', '-y', '-qq', '--no-install-recommends', ...PACKAGES, 'fonts-liberation');
}

if (missing().length > 0) {
  console.error(`The WebKit tests need ${missing().join(', ')}. On Debian: apt-get install ${PACKAGES.join(' ')}`);
  process.exitCode = 1;
}
