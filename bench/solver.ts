import { Command, InvalidArgumentError, Option } from 'commander';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Job, Measure } from './solver-measure.ts';
import { measurePeer } from './solver-peer.ts';
import { ROWS } from './solver-rows.ts';

interface Flags {
  readonly rows?: string[];
  readonly deals?: number;
  readonly first: number;
  readonly seconds: number;
  readonly nodes?: number;
  readonly baseline?: boolean;
}

/** The baseline mostly runs out its time, so it gets only this many seconds' worth of a row's deals. */
const BASELINE_SECONDS = 15;
const HEADINGS = ['deals', 'won', 'lost', 'decided', 'median ms', '90% ms', 'moves', 'positions/s', 'peak MB'];
const TITLE_WIDTH = 27;

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

function readFlags(flags: string[]): Flags {
  return new Command('npm run bench -- solver')
    .addOption(new Option('--rows <names...>', 'which rows').choices(ROWS.map(({ name }) => name)))
    .option('--deals <count>', 'how many deals a row', positive)
    .option('--first <deal>', 'the first deal number', positive, 1)
    .option('--seconds <seconds>', 'the time for a deal', positive, 1)
    .option('--nodes <count>', 'a budget of positions in place of time, for a busy machine', positive)
    .option('--baseline', 'run plain depth-first search too')
    .parse(flags, { from: 'user' })
    .opts<Flags>();
}

async function run(job: Job): Promise<Measure> {
  const script = fileURLToPath(new URL('solver-measure.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, script, JSON.stringify(job)]);
  return JSON.parse(stdout) as Measure;
}

function percentile(values: readonly number[], share: number): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

function cellsOf({ verdicts, times, lengths, nodes, cpuSeconds, peakMb }: Measure): string[] {
  const [won, lost] = ['winnable', 'unwinnable'].map((kind) => verdicts.filter((verdict) => verdict === kind).length);
  return [
    ...[verdicts.length, won, lost].map(String),
    `${((100 * (won + lost)) / verdicts.length).toFixed(1)}%`,
    ...[0.5, 0.9].map((share) => percentile(times, share)?.toFixed(1) ?? ''),
    String(percentile(lengths, 0.5) ?? ''),
    ...(nodes > 0 ? [Math.round(nodes / cpuSeconds).toLocaleString('en-GB'), peakMb.toFixed(0)] : ['', '']),
  ];
}

function print(title: string, cells: readonly string[]): void {
  const padded = cells.map((cell, index) => cell.padStart(HEADINGS[index].length));
  console.log(`| ${[title.padEnd(TITLE_WIDTH), ...padded].join(' | ')} |`);
}

/** Prints a Markdown table. Times count undecided deals too. Positions a second are by processor time. */
export async function benchSolver(args: string[] = []): Promise<void> {
  const flags = readFlags(args);
  const { first, nodes, seconds } = flags;
  print('game', HEADINGS);
  print(
    '-'.repeat(TITLE_WIDTH),
    HEADINGS.map((heading) => ':'.padStart(heading.length, '-')),
  );
  for (const [row, { name, title, variant, position, ...usual }] of ROWS.entries()) {
    if (flags.rows && !flags.rows.includes(name)) continue;
    const { deals = usual.deals } = flags;
    const job = { row, first, deals, limits: nodes ? { nodes } : { seconds }, baseline: false };
    print(title, cellsOf(await run(job)));
    if (variant.cellPiles.length > 0) {
      const peer = measurePeer(
        Array.from({ length: deals }, (_, index) => position(variant, first + index)),
        seconds,
      );
      if (peer) print('the same by Freecell Solver', cellsOf(peer));
      else console.error('Freecell Solver is left out: there is no fc-solve on the path.');
    }
    if (!flags.baseline) continue;
    const fewer = Math.min(deals, Math.ceil(BASELINE_SECONDS / seconds));
    print('the same by plain search', cellsOf(await run({ ...job, deals: fewer, baseline: true })));
  }
}
