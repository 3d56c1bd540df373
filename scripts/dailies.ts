// Builds and verifies the catalogue of Dailies. docs/coach.md describes the method.

import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { unwrap } from '../src/core/result.ts';
import { variantOf } from '../src/core/variant.ts';
import type { Game } from '../src/core/vocabulary.ts';
import { catalogue, weeksOf, type Catalogue } from '../src/games/daily.ts';
import { games } from '../src/games/index.ts';
import { GRADING_NODES } from '../src/solver/grade.ts';
import { inProject, updateJson } from './deals/files.ts';
import { writeLines } from './deals/lines.ts';
import { gameArgument } from './deals/script.ts';
import { DAYS, entryOf, fingerprint, intoWeeks, unproved } from './deals/weeks.ts';
import { wonDeals, type Scan } from './deals/won-deals.ts';

const program = new Command('tsx scripts/dailies.ts');

/** Replays every line, and prints the game's pin as src/games/daily.test.ts holds it. */
function verify(game: Game, entry = catalogue[game.id]): void {
  if (!entry) return program.error(`${game.title} has no Dailies yet. Build them first.`);
  const weeks = weeksOf(entry);
  const deals = weeks.flat();
  const faults = unproved(game, deals);
  if (faults.length > 0) program.error(`${game.title}: no kept line wins deal ${faults.join(', ')}.`);
  const pin = [weeks.length, deals[0], deals.at(-1), `'${fingerprint(weeks)}'`];
  console.log(`'${game.id}': [${pin.join(', ')}],`);
}

async function build(chosen: Game[], options: Scan & { weeks: number }): Promise<void> {
  const built = chosen.find((game) => catalogue[game.id]);
  if (built) program.error(`${built.title} is in the catalogue already, and its Dailies never change.`);
  for (const game of chosen) {
    const weeks = intoWeeks(wonDeals(unwrap(variantOf(game)), options.weeks * DAYS, options));
    const entry = entryOf(weeks);
    writeLines(game, weeks.flat());
    verify(game, entry);
    await updateJson<Catalogue>(inProject('src/games/dailies.json'), (all) => ({ [game.id]: entry, ...all }));
  }
}

program
  .command('build')
  .description('add games to the catalogue; an interrupted run resumes')
  .argument('<games...>', 'the games to add', gameArgument)
  .option('--weeks <count>', 'how many weeks before the Dailies repeat', wholeNumber(1, 1000), 53)
  .option('--nodes <count>', "the solver's budget for each deal", wholeNumber(1, 1e8), GRADING_NODES)
  .option('--no-hint', "rank by the solver's effort alone, for a game in which Hint gets nowhere")
  .action(build);

program
  .command('verify')
  .description('replay the winning line of every Daily')
  .argument('[games...]', 'all of them by default', gameArgument)
  .action((chosen: Game[]) => (chosen.length > 0 ? chosen : games).forEach((game) => verify(game)));

await program.parseAsync();
