// How many reviews of lost games settle, measured through the built command. Results are kept as they come, so a run
// that is cut short goes on where it stopped. Delete .cache/review after a change to the Coach or the solver.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { playPlausibly } from '../src/coach/puzzles/plausible-player.ts';
import type { Options } from '../src/core/rules/vocabulary.ts';
import type { Review } from '../src/library/coach.ts';
import { formatRecord } from '../src/record/format.ts';
import { attemptFrom, variantNamed } from '../src/testing/positions.ts';
import { outsideCases } from '../src/testing/shared.ts';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const CACHE = new URL('../.cache/review/', import.meta.url);
const FIRST_DEAL = 9_000_001;

/** Named as the files of ../shared/lost are. */
const ROWS: Readonly<Record<string, readonly [game: string, options?: Options]>> = {
  crescent: ['crescent'],
  'crescent-options': ['crescent', { wrap: 'on', transfer: 'on' }],
  carousel: ['carousel'],
  'great-wheel': ['great-wheel'],
  canfield: ['canfield'],
  'spider-two': ['spider', { suits: '2' }],
  'forty-thieves': ['forty-thieves'],
};

interface Outcome extends Pick<Review, 'cause'> {
  readonly row: string;
  readonly index: number;
  /** How many positions have no verdict. */
  readonly undecided: number;
  readonly seconds: number;
}

/** The games of ../shared/lost where they are asked for and present, and then those that the plausible player loses. */
function* lostGames(row: string, outside: readonly string[]): Generator<string, never> {
  yield* outside;
  const variant = variantNamed(...ROWS[row]);
  for (let deal = FIRST_DEAL; ; deal++) {
    const attempt = playPlausibly(variant, deal);
    if (!attempt.board.won) yield formatRecord(attempt.record);
  }
}

function measure(record: string, flags: readonly string[]): Omit<Outcome, 'row' | 'index'> {
  const started = performance.now();
  const run = spawnSync(process.execPath, [COMMAND, 'review', '-', '--json', ...flags], {
    input: record,
    encoding: 'utf8',
  });
  if (run.status !== 0) throw new Error(`the review failed; has the project been built?\n${run.stderr}\n${record}`);
  const { lastWinnable, firstLost, cause } = JSON.parse(run.stdout) as Review;
  const undecided = (firstLost ?? attemptFrom(record).moves.length + 1) - (lastWinnable ?? -1) - 1;
  return { undecided, cause, seconds: (performance.now() - started) / 1000 };
}

function median(values: readonly number[]): number | null {
  return [...values].sort((a, b) => a - b).at(values.length >> 1) ?? null;
}

function summary(outcomes: readonly Outcome[]): object {
  const open = outcomes.filter(({ undecided }) => undecided > 0);
  const count = (wanted: Outcome['cause']): number => outcomes.filter(({ cause }) => cause === wanted).length;
  return {
    games: outcomes.length,
    settled: outcomes.length - open.length,
    '%': Math.round(100 - (100 * open.length) / outcomes.length),
    'undecided in the rest (median)': median(open.map(({ undecided }) => undecided)),
    mistake: count('mistake'),
    luck: count('luck'),
    'seconds (median)': Number(median(outcomes.map(({ seconds }) => seconds))?.toFixed(1)),
  };
}

export function benchReview(flags: string[]): Promise<void> {
  const { values } = parseArgs({
    args: flags,
    options: {
      rows: { type: 'string', default: Object.keys(ROWS).join() },
      games: { type: 'string', default: '20' },
      time: { type: 'string', default: '10' },
      jobs: { type: 'string', default: '2' },
      minutes: { type: 'string', default: 'Infinity' },
      own: { type: 'boolean', default: false },
    },
  });
  const rows = values.rows.split(',');
  const unknown = rows.find((row) => !Object.hasOwn(ROWS, row));
  if (unknown !== undefined) throw new Error(`there is no row "${unknown}"; there are ${Object.keys(ROWS).join(', ')}`);
  const outside = new Map(values.own ? [] : outsideCases<{ record: string }>('lost'));
  const file = new URL(`${outside.size > 0 ? 'shared' : 'own'}-${values.time}s-${values.jobs}.jsonl`, CACHE);
  mkdirSync(CACHE, { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  const outcomes = lines.map((line) => JSON.parse(line) as Outcome);
  const sources = rows.map((row) => lostGames(row, outside.get(row)?.map(({ record }) => record) ?? []));
  const deadline = performance.now() + 60_000 * Number(values.minutes);

  // A game of each row in turn, so that a run cut short has measured them all alike.
  for (let index = 0; index < Number(values.games) && performance.now() < deadline; index++) {
    for (const [number, row] of rows.entries()) {
      const record = sources[number].next().value;
      if (outcomes.some((known) => known.row === row && known.index === index)) continue;
      const outcome = { row, index, ...measure(record, ['--time', values.time, '--jobs', values.jobs]) };
      outcomes.push(outcome);
      appendFileSync(file, `${JSON.stringify(outcome)}\n`);
    }
  }
  console.log(`Reviews of lost games, ${values.time} s each on ${values.jobs} threads`);
  const measured = (row: string): Outcome[] =>
    outcomes.filter((one) => one.row === row && one.index < Number(values.games));
  console.table(Object.fromEntries(rows.map((row) => [row, summary(measured(row))])));
  return Promise.resolve();
}
