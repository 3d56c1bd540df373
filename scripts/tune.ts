// Tunes the weights of Hint or the solver for any game and option: `npx tsx scripts/tune.ts solver spider --rule suits=2`.
// A run that is stopped goes on where it left off when the same command is given again, with as many pairs or more.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Argument, Command } from 'commander';
import type { Game, Generated, Searcher, Weights } from '../src/core/rules/game.ts';
import { variantName, variantOf } from '../src/core/rules/variant.ts';
import { games } from '../src/games/index.ts';
import { isOpen } from '../src/core/rules/facts.ts';
import { inProject, updateJson } from './deals/files.ts';
import { assignment, positive, progress, whole } from './deals/script.ts';
import { SEARCHERS, withWeights, type Budget } from './tune/searchers.ts';
import { playPair, type Run } from './tune/spsa.ts';
import { retuned } from './tune/retuned.ts';
import { formatProblem } from '../src/wording/problem.ts';

interface Flags extends Budget {
  readonly rule: Readonly<Record<string, string>>;
  readonly set: Readonly<Record<string, string>>;
  readonly only?: readonly string[];
  readonly pairs: number;
  readonly first: number;
  readonly rate: number;
  readonly write: boolean;
}

/** Plays pairs until there are enough, keeping the run in a file after each. */
function resume(file: string, start: Weights, pairs: number, next: (run: Run) => Run): Run {
  mkdirSync(dirname(file), { recursive: true });
  let run = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Run) : { pairs: 0, weights: start, total: 0 };
  const report = progress('tune');
  while (run.pairs < pairs) {
    run = next(run);
    writeFileSync(`${file}.new`, JSON.stringify(run));
    renameSync(`${file}.new`, file);
    report(run.pairs, pairs, `pairs, mean score ${(run.total / run.pairs / 2).toFixed(3)}`);
  }
  return run;
}

async function tune(name: Searcher, game: Game, flags: Flags, refuse: (message: string) => never): Promise<void> {
  const chosen = variantOf(game, flags.rule);
  if (!chosen.ok) return refuse(formatProblem(chosen.error));
  const variant = chosen.value;
  if (name === 'hint' && !isOpen(variant)) return refuse('in this game Hint is the expert: use `npm run train`');
  const searcher = SEARCHERS[name];
  const before = searcher.weights(variant);
  const start = { ...before };
  for (const weight of [...Object.keys(flags.set), ...(flags.only ?? [])]) {
    if (!Object.hasOwn(before, weight))
      refuse(`there is no weight "${weight}"; there are ${Object.keys(before).join(', ')}`);
    start[weight] = Number(flags.set[weight] ?? before[weight]);
    if (!Number.isFinite(start[weight])) refuse(`the weight ${weight} must be a number`);
  }
  const names = flags.only ?? Object.keys(start).filter((weight) => !searcher.fixed.includes(weight));
  const { first, rate, nodes } = flags;
  const settings = createHash('sha256').update(JSON.stringify([start, names, first, rate, nodes]));
  const file = inProject(`.cache/tune/${name} ${variantName(variant)} ${settings.digest('hex').slice(0, 8)}.json`);
  const score = (weights: Weights, pair: number): number =>
    searcher.score(withWeights(variant, name, weights), first + pair, flags);
  const { weights } = resume(file, start, flags.pairs, (run) => playPair(run, names, rate, score));
  const tuning = retuned(variant, name, before, weights);
  if (!flags.write) return console.log(JSON.stringify(tuning, null, 2));
  await updateJson<Generated>(inProject(`src/games/${game.id}/generated.json`), (all) => ({
    ...all,
    weights: { ...all.weights, [name]: tuning },
  }));
}

const command = new Command('tune')
  .addArgument(new Argument('<searcher>', 'whose weights').choices(Object.keys(SEARCHERS)))
  .addArgument(new Argument('<game>', "the game's id").choices(games.map(({ id }) => id)))
  .option('--rule <name=value>', 'a rule option; the weights then go under that option', assignment, {})
  .option('--set <weight=value>', 'start a weight from there; one that is 0 stays 0', assignment, {})
  .option('--only <weights...>', 'tune these alone')
  .option('--pairs <count>', 'how many deals, each played twice', whole, 1000)
  .option('--first <deal>', 'the first deal, far from those that the benchmark measures', whole, 1_000_000)
  .option('--rate <number>', 'how far one pair moves the weights', positive, 0.02)
  .option('--nodes <count>', "the solver's budget for a deal", whole, 50_000)
  .option('--write', "write the weights into the game's generated.json in place of printing them", false);

await command
  .action(async (name: Searcher, id: string, flags: Flags) => {
    for (const game of games)
      if (game.id === id) await tune(name, game, flags, (message) => command.error(`error: ${message}`));
  })
  .parseAsync();
