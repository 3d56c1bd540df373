import { Command, InvalidArgumentError, Option } from 'commander';
import { Attempt } from '../src/core/play/attempt.ts';
import { deal } from '../src/core/rules/deal.ts';
import { followHint } from '../src/hint/follow.ts';
import { hint } from '../src/hint/hint.ts';
import { variantsOf, writtenOptions, type Variant } from '../src/core/rules/variant.ts';
import { games } from '../src/games/index.ts';

interface Flags {
  readonly games?: string[];
  readonly deals: number;
  readonly timed: number;
}

const HEADINGS = ['deals', 'won', 'not stuck', 'ms a game', 'hints', 'median ms', '99% ms'];

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1 up.');
}

function readFlags(flags: string[]): Flags {
  return new Command('npm run bench -- hint')
    .addOption(new Option('--games <ids...>', 'which games').choices(games.map(({ id }) => id)))
    .option('--deals <count>', 'how many deals to play, from deal 1', wholeNumber, 200)
    .option('--timed <count>', 'in how many of them to time every hint', wholeNumber, 5)
    .parse(flags, { from: 'user' })
    .opts<Flags>();
}

/** Processor time, which other programs disturb far less than they do the clock. */
function millisecondsFor(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measure(variant: Variant, { deals, timed }: Flags): string[] {
  const attempts = Array.from({ length: deals }, (_, index) => new Attempt(deal(variant, index + 1)));
  const playing = millisecondsFor(() => attempts.map((attempt) => followHint(attempt)));
  const [won, open] = ['won', 'playing'].map((end) => attempts.filter(({ state }) => state === end).length);
  const times: number[] = [];
  for (const attempt of attempts.slice(0, timed)) {
    do times.push(millisecondsFor(() => hint(attempt)));
    while (attempt.undo());
  }
  times.sort((a, b) => a - b);
  return [
    String(deals),
    `${((100 * won) / deals).toFixed(1)}%`,
    String(open),
    (playing / deals).toFixed(0),
    String(times.length),
    ...[0.5, 0.99].map((share) => times[Math.ceil(times.length * share) - 1].toFixed(1)),
  ];
}

function print(title: string, cells: readonly string[]): void {
  console.log(title.padEnd(26) + cells.map((cell, index) => cell.padStart(HEADINGS[index].length + 4)).join(''));
}

/** Plays each game by Hint alone, under its default rules and with every other pack that its options offer. */
export function benchHint(flags: string[]): Promise<void> {
  const chosen = readFlags(flags);
  print('Hint', HEADINGS);
  for (const game of games.filter(({ id }) => chosen.games?.includes(id) ?? true)) {
    const variants = variantsOf(game);
    const { copies } = variants[0].rules.pack;
    for (const variant of variants.filter(({ rules }, index) => index === 0 || rules.pack.copies !== copies)) {
      const title = [game.title, ...writtenOptions(variant)].join(' ');
      print(title, measure(variant, chosen));
    }
  }
  return Promise.resolve();
}
