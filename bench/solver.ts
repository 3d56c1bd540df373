import { Command, InvalidArgumentError, Option } from 'commander';
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Job, Measure } from './solver-measure.ts';
import { ROWS } from './solver-rows.ts';

interface Flags {
  readonly rows?: string[];
  readonly deals?: number;
  readonly first: number;
  readonly seconds?: number;
  readonly nodes?: number;
  readonly baseline: boolean;
}

/** The baseline mostly runs out its time, so it gets only this many seconds' worth of a row's deals. */
const BASELINE_SECONDS = 15;
const HEADINGS = ['deals', 'won', 'lost', 'decided', 'median ms', '90% ms', 'positions/s', 'peak MB'];

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0.');
  return Number(text);
}

function readFlags(flags: string[]): Flags {
  return new Command('npm run bench -- solver')
    .addOption(new Option('--rows <names...>', 'which rows').choices(ROWS.map(({ name }) => name)))
    .option('--deals <count>', 'how many deals a row', positive)
    .option('--first <deal>', 'the first deal number', positive, 1)
    .option('--seconds <seconds>', "the time for a deal, in place of the row's own", positive)
    .option('--nodes <count>', 'a budget of positions in place of time, for a busy machine', positive)
    .option('--no-baseline', 'skip plain depth-first search')
    .parse(flags, { from: 'user' })
    .opts<Flags>();
}

async function run(job: Job): Promise<Measure> {
  const script = fileURLToPath(new URL('solver-measure.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, script, JSON.stringify(job)]);
  return JSON.parse(stdout) as Measure;
}

function cellsOf({ verdicts, times, nodes, cpuSeconds, peakMb }: Measure): string[] {
  const [won, lost] = ['winnable', 'unwinnable'].map((kind) => verdicts.filter((verdict) => verdict === kind).length);
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (share: number): string => sorted[Math.ceil(sorted.length * share) - 1].toFixed(1);
  return [
    ...[verdicts.length, won, lost].map(String),
    `${((100 * (won + lost)) / verdicts.length).toFixed(1)}%`,
    percentile(0.5),
    percentile(0.9),
    Math.round(nodes / cpuSeconds).toLocaleString('en-GB'),
    peakMb.toFixed(0),
  ];
}

function print(title: string, cells: readonly string[]): void {
  console.log(title.padEnd(26) + cells.map((cell, index) => cell.padStart(HEADINGS[index].length + 3)).join(''));
}

/** Times count undecided deals too. Positions a second are by processor time. */
export async function benchSolver(args: string[] = []): Promise<void> {
  const flags = readFlags(args);
  print('solver', HEADINGS);
  for (const [row, { name, ...usual }] of ROWS.entries()) {
    if (flags.rows && !flags.rows.includes(name)) continue;
    const { first, nodes, deals = usual.deals, seconds = usual.seconds } = flags;
    const job = { row, first, deals, limits: nodes ? { nodes } : { seconds }, baseline: false };
    print(nodes ? name : `${name} (${seconds} s)`, cellsOf(await run(job)));
    if (!flags.baseline) continue;
    const fewer = Math.min(deals, Math.ceil(BASELINE_SECONDS / seconds));
    print('  plain depth-first', cellsOf(await run({ ...job, deals: fewer, baseline: true })));
  }
}
