import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';

/** The tests run what was built: dist, or the folder that DEMILUNE_BUILD names. */
const BUILD = resolve(process.env.DEMILUNE_BUILD ?? 'dist');
const MAIN = join(BUILD, 'cli', 'main.js');

export const builtLibrary = pathToFileURL(join(BUILD, 'index.js')).href;

export interface Ended {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function demilune(words: readonly string[], input: string | Uint8Array = '', cwd?: string): Ended {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], { input, cwd, encoding: 'utf8' });
  return { status, stdout, stderr };
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  /** The first thing that the command prints. */
  readonly printed: Promise<string>;
  readonly ended: Promise<Ended>;
}

export function startDemilune(words: readonly string[]): Running {
  const child = spawn(process.execPath, [MAIN, ...words]);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
  }
  const ended = once(child, 'close').then(() => ({ status: child.exitCode, ...output }));
  const printed = Promise.race([once(child.stdout, 'data'), ended]).then(() => output.stdout);
  return { child, printed, ended };
}

export function jsonLines(text: string): unknown[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line): unknown => JSON.parse(line));
}

/** A folder that lasts as long as the test file, and a way to write a file in it and get its path. */
export function scratchFolder(): { folder: string; save: (name: string, content: string | Uint8Array) => string } {
  const folder = mkdtempSync(join(tmpdir(), 'demilune-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const save = (name: string, content: string | Uint8Array): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, save };
}
