import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { positive, whole } from '../scripts/deals/script.ts';
import { playPlausibly } from '../src/coach/puzzles/plausible-player.ts';
import { adviserAtHand } from '../src/hint/at-hand.ts';
import type { Options } from '../src/core/rules/vocabulary.ts';
import type { Review } from '../src/library/coach.ts';
import { formatRecord } from '../src/record/format.ts';
import { attemptFrom, variantNamed } from '../src/testing/positions.ts';
import { outsideCases } from '../src/testing/shared.ts';
import { percentile } from './measuring.ts';
import { paragraphs, table, titleOf, type Row, type Section } from './page.ts';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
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
  /** How many positions have no verdict. */
  readonly undecided: number;
  readonly seconds: number;
}

/** The games of ../shared/lost where they are asked for and present, and then those that the plausible player loses. */
function* lostGames(row: string, outside: readonly string[]): Generator<string, never> {
  yield* outside;
  const variant = variantNamed(...ROWS[row]);
  for (let deal = FIRST_DEAL; ; deal++) {
    const attempt = playPlausibly(adviserAtHand(variant), variant, deal);
    if (!attempt.board.won) yield formatRecord(attempt.record);
  }
}

function review(record: string, flags: readonly string[]): Outcome {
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

function rowOf(row: string, outcomes: readonly Outcome[]): Row {
  const open = outcomes.filter(({ undecided }) => undecided > 0);
  const count = (wanted: Outcome['cause']): number => outcomes.filter(({ cause }) => cause === wanted).length;
  return {
    game: titleOf(variantNamed(...ROWS[row])),
    games: outcomes.length,
    settled: outcomes.length - open.length,
    'undecided moves in the rest, median':
      percentile(
        open.map(({ undecided }) => undecided),
        0.5,
      ) ?? '',
    mistake: count('mistake'),
    luck: count('luck'),
    'median seconds':
      percentile(
        outcomes.map(({ seconds }) => seconds),
        0.5,
      )?.toFixed(1) ?? '',
  };
}

function readFlags(flags: string[]): { rows: string[]; games: number; time: number; jobs: number; own: boolean } {
  return new Command('npm run bench -- review')
    .addOption(
      new Option('--rows <names...>', 'which rows').choices(Object.keys(ROWS)).default(Object.keys(ROWS), 'all'),
    )
    .option('--games <count>', 'how many lost games a row', whole, 3)
    .option('--time <seconds>', 'the time for a review', positive, 10)
    .option('--jobs <count>', 'how many threads review', whole, 2)
    .option('--own', 'leave out the games of ../shared/lost', false)
    .parse(flags, { from: 'user' })
    .opts();
}

function measure(flags: string[]): Promise<string> {
  const { rows, games, time, jobs, own } = readFlags(flags);
  const outside = new Map(own ? [] : outsideCases<{ record: string }>('lost'));
  const measured = rows.map((row) => {
    const records = lostGames(row, outside.get(row)?.map(({ record }) => record) ?? []);
    const next = (): Outcome => review(records.next().value, ['--time', String(time), '--jobs', String(jobs)]);
    return rowOf(row, Array.from({ length: games }, next));
  });
  const method = `The built command reviews lost games, with ${time} s each on ${jobs} threads. A review is settled when every position has
a proved verdict. The games are ${outside.size > 0 ? 'recorded lost ones, and then ones ' : ''}lost by a player who mostly sends a card home on sight, now
and then builds at random, and otherwise follows Hint.`;
  return Promise.resolve(paragraphs(method, table(measured)));
}

export const REVIEW: Section = { heading: 'Review', measure };
