// Builds the package when npm installs it from git or packs it. Plain JavaScript, since the tools may not be here yet.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function npm(...words) {
  // A global install hands its settings down, and they would send these tools to the global folder.
  const local = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false'];
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...words, ...local], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// npm also runs this on `npm ci`, which a build follows anyway, and on `npx demilune` in a checkout.
const command = process.env.npm_command;
const isNeeded = command === 'pack' || command === 'publish' || (command !== 'ci' && !existsSync('dist'));

if (isNeeded) {
  if (!existsSync('node_modules/tsx')) npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  npm('run', 'build');
}
