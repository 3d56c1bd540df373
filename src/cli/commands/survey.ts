import { SingleBar } from 'cli-progress';
import { once } from 'node:events';
import { availableParallelism, constants } from 'node:os';
import { Tinypool } from 'tinypool';
import { LAST_DEAL } from '../../core/rules/deal.ts';
import { findGame, parseDealNumber, parseRules } from '../../record/fields.ts';
import { quoted, tidied } from '../../record/text.ts';
import { writtenOptions, type Variant } from '../../core/rules/variant.ts';
import { grouped } from '../../wording/names.ts';
import { games } from '../../games/index.ts';
import { Complaint, WRONG_CALL, complain, print, printJson, required } from '../output.ts';
import { inOrder } from '../survey/in-order.ts';
import { hintSummary, solverSummary } from '../survey/summary.ts';
import type { Outcome, Task } from '../survey/worker.ts';

export interface SurveyOptions {
  readonly deals: string;
  readonly rule?: readonly string[];
  readonly player: Task['player'];
  readonly time: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function parseRange(text: string): [first: number, last: number] {
  const ends = tidied(text).split('-').map(parseDealNumber);
  const [first, last = first] = ends;
  if (ends.length <= 2 && first.ok && last.ok && first.value <= last.value) return [first.value, last.value];
  const rule = `two deal numbers from 1 to ${LAST_DEAL}, the lower first, such as 1-1000`;
  throw new Complaint(`--deals cannot be ${quoted(text)}; it is ${rule}`, WRONG_CALL);
}

function heading(variant: Variant, first: number, last: number, { player, time }: SurveyOptions): string {
  const game = [variant.game.title, ...writtenOptions(variant)].join(' ');
  const method = player === 'hint' ? 'following Hint' : `by the solver with ${time} s a deal`;
  return `${game}, deals ${first} to ${last}, ${method}\n`;
}

function startBar(total: number, { json }: SurveyOptions): SingleBar | null {
  // Lines that stream to the same terminal are progress enough, and would tear the bar.
  if (!process.stderr.isTTY || (json && process.stdout.isTTY)) return null;
  const format = '[{bar}] {value}/{total} deals, {percentage}% in {duration_formatted}';
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true });
  bar.start(total, 0);
  return bar;
}

export async function run(name: string, options: SurveyOptions): Promise<void> {
  const { rule = [], player, time, jobs = availableParallelism(), json } = options;
  const [first, last] = parseRange(options.deals);
  const variant = required(parseRules(required(findGame(name, games)), rule));
  const total = last - first + 1;
  const lanes = Math.min(jobs, total);
  const filename = new URL('../survey/worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: lanes, maxThreads: lanes });
  const task = { game: variant.game.id, options: variant.options, player, seconds: time };
  const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  const interrupted = Promise.race(SIGNALS.map((signal) => once(process, signal).then(() => signal)));
  const bar = startBar(total, options);
  await inOrder({
    first,
    last,
    lanes,
    interrupted,
    start: (deal) => pool.run({ ...task, deal } satisfies Task) as Promise<Outcome>,
    deliver: async (outcome) => {
      tally[outcome.verdict]++;
      bar?.increment();
      if (json) await printJson(outcome);
    },
  }).finally(() => bar?.stop());
  const done = tally.winnable + tally.unwinnable + tally.unknown;
  const summary = player === 'hint' ? hintSummary : solverSummary;
  if (!json && done > 0) await print(heading(variant, first, last, options) + summary(tally));
  if (done < total) {
    complain(`stopped after ${grouped(done)} of ${grouped(total)} deals`, 128 + constants.signals[await interrupted]);
  }
  await pool.destroy();
}
