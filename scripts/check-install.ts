// Installs the package as its users would, outside the checkout, and tries each installation.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import manifest from '../package.json' with { type: 'json' };

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WINDOWS = process.platform === 'win32';
const RECORD = 'game: carousel\ndeal: 1\n';

const CONSUMER = `import { deal, solve, type Solution } from 'demilune';
const dealt = deal('carousel', 1);
if (!dealt.ok) throw new Error(dealt.error.message);
const solution: Solution = solve(dealt.value, { seconds: 60 });
for (const move of solution.moves) dealt.value.play(move);
// Compiles only if the state has its real type, and not one that allows anything.
const typed: number extends typeof dealt.value.state ? never : true = true;
console.log(typed && dealt.value.state);
`;

// npm hands a script its own settings, such as the checkout's folder. A user's terminal has none of them.
const OWN_SETTINGS = /^npm_(package_|lifecycle_|command|config_(local_prefix|engine_strict|save_exact))/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)));
// npm 12 installs from git only with --allow-git=all. As a variable, the setting is harmless to versions without it.
env.npm_config_allow_git = 'all';
const scratch = mkdtempSync(join(tmpdir(), 'demilune-install-'));

async function run(cwd: string, [program, ...words]: readonly string[]): Promise<string> {
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

function npm(cwd: string, ...words: string[]): Promise<string> {
  assert(process.env.npm_execpath, 'run this as "npm run check-install"');
  return run(cwd, [
    process.execPath,
    process.env.npm_execpath,
    ...words,
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
  ]);
}

async function makeTarball(): Promise<string> {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  writeFileSync(join(ROOT, 'dist', 'stale.js'), '');
  const report = await npm(ROOT, 'pack', '--json', '--pack-destination', scratch);
  const [{ filename, files }] = JSON.parse(report) as { filename: string; files: { path: string }[] }[];
  const strays = files.filter(({ path }) => /stale|\.test\.|testing\//.test(path));
  assert.deepEqual(strays, [], 'the package holds files that it should not');
  return join(scratch, filename);
}

/** A repository of the files as they stand, committed or not. */
async function makeRepository(): Promise<string> {
  const repository = join(scratch, 'demilune.git');
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@example.invalid', '-c', 'commit.gpgsign=false'];
  const git = ['git', ...author, '--git-dir', repository, '--work-tree', ROOT];
  await run(scratch, ['git', 'init', '--bare', repository]);
  await run(ROOT, [...git, 'add', '--all']);
  await run(ROOT, [...git, 'commit', '--message', 'The files as they stand']);
  return `git+${pathToFileURL(repository).href}`;
}

async function checkServing(folder: string, [program, ...words]: readonly string[]): Promise<void> {
  const server = spawn(program, [...words, 'serve', '--port', '0'], { cwd: folder, stdio: ['ignore', 'pipe', 2] });
  try {
    assert(server.stdout);
    const printed = await Promise.race([once(server.stdout, 'data'), once(server.stdout, 'end')]);
    const address = new URL('carousel/', String(printed[0]));
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    assert(script, "the game's page loads no script");
    assert.equal((await fetch(new URL(script[1], address))).status, 200);
  } finally {
    server.kill();
  }
}

async function checkCommand(folder: string, installed: string, launcher: string): Promise<void> {
  // Windows launches through a batch file, which only a shell can run.
  const demilune = WINDOWS ? [process.execPath, join(installed, manifest.bin.demilune)] : [launcher];
  writeFileSync(join(folder, 'record.txt'), RECORD);
  assert.match(await run(folder, [...demilune, 'solve', 'record.txt', '--time', '60']), /^winnable/);
  const survey = ['survey', 'carousel', '--deals', '1-1', '--time', '60', '--json'];
  assert.match(await run(folder, [...demilune, ...survey]), /"winnable"/);
  assert.match(await run(folder, [...demilune, 'puzzle', 'crescent', '1']), /^game: crescent/);
  await checkServing(folder, demilune);
  for (const file of ['LICENSE', 'CREDITS.md', 'dist/site/licences.txt'])
    assert(existsSync(join(installed, file)), `${file} is not shipped`);
}

async function checkInProject(source: string): Promise<void> {
  const folder = mkdtempSync(join(scratch, 'project-'));
  const modules = join(folder, 'node_modules');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  await npm(folder, 'install', source);
  await checkCommand(folder, join(modules, 'demilune'), join(modules, '.bin', 'demilune'));
  const compiler = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  await run(folder, [process.execPath, compiler, '--strict', '--module', 'nodenext', 'consumer.ts']);
  assert.equal(await run(folder, [process.execPath, 'consumer.js']), 'won\n');
  console.log(`Works in a project, from ${source}`);
}

async function checkGlobally(source: string): Promise<void> {
  const folder = mkdtempSync(join(scratch, 'global-'));
  await npm(folder, 'install', '--global', '--install-links', '--prefix', folder, source);
  const installed = join(folder, WINDOWS ? '' : 'lib', 'node_modules', 'demilune');
  await checkCommand(folder, installed, join(folder, 'bin', 'demilune'));
  console.log(`Works globally, from ${source}`);
}

process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
assert.doesNotMatch(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), /"resolved"/, 'the lockfile names a host');
const [tarball, repository] = [makeTarball(), makeRepository()];
const checks = [tarball.then(checkInProject), tarball.then(checkGlobally), repository.then(checkInProject)];
// Each installation from git builds the package afresh, which is slow.
if (process.env.DEMILUNE_TEST_ALL) checks.push(repository.then(checkGlobally));
// Every check is left to end, so that none leaves a server running.
for (const check of await Promise.allSettled(checks)) {
  if (check.status === 'fulfilled') continue;
  console.error(check.reason);
  process.exitCode = 1;
}
