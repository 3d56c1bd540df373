// Builds the library, the command and the site into dist.
import { spawnSync } from 'node:child_process';
import { chmodSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const destination = join(ROOT, 'dist');
// Starting from nothing keeps stale files out of the package, and a build that fails leaves the last one whole.
const workshop = join(ROOT, '.cache', `build-${process.pid}`);

/** Through Node itself, since a tool's launcher differs between systems. */
function runTool(name: string, script: string, words: readonly string[]): void {
  const folder = dirname(fileURLToPath(import.meta.resolve(`${name}/package.json`)));
  // Standard output is left to whoever asked for the build, such as `npm pack --json`.
  const { status } = spawnSync(process.execPath, [join(folder, script), ...words], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

process.on('exit', () => rmSync(workshop, { recursive: true, force: true }));
runTool('typescript', 'bin/tsc', ['--project', 'tsconfig.build.json', '--outDir', workshop]);
runTool('vite', 'bin/vite.js', ['build', '--outDir', join(workshop, 'site'), '--logLevel', 'warn']);
chmodSync(join(workshop, 'cli', 'main.js'), 0o755);
rmSync(destination, { recursive: true, force: true });
renameSync(workshop, destination);
