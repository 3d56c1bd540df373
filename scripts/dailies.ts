// Builds and verifies the catalogue of Dailies. docs/deals.md describes the method.

import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { choiceName, variantName, variantsOf, type Variant } from '../src/core/rules/variant.ts';
import type { Game } from '../src/core/rules/game.ts';
import { catalogueOf, weeksOf } from '../src/games/daily.ts';
import { games } from '../src/games/index.ts';
import { GRADING_NODES } from '../src/coach/grade.ts';
import { keep } from './deals/generated.ts';
import { writeLines } from './deals/lines.ts';
import { gameArgument } from './deals/script.ts';
import { DAYS, entryOf, fingerprint, intoWeeks, needsCatalogue, unproved } from './deals/weeks.ts';
import { wonDeals } from './deals/won-deals.ts';

const program = new Command('tsx scripts/dailies.ts');

/** Replays every line, and prints the catalogue's pin as src/games/daily.test.ts holds it. */
function verify(variant: Variant, entry = catalogueOf(variant)): void {
  const name = variantName(variant);
  if (!entry) return program.error(`${name} has no Dailies yet. Build them first.`);
  const weeks = weeksOf(entry);
  const deals = weeks.flat();
  const faults = unproved(variant, deals);
  if (faults.length > 0) program.error(`${name}: no kept line wins deal ${faults.join(', ')}.`);
  const pin = [weeks.length, deals[0], deals.at(-1), `'${fingerprint(weeks)}'`];
  console.log(`'${name}': [${pin.join(', ')}],`);
}

/** A catalogue that is there already is left alone, since its Dailies never change. */
async function build(chosen: Game[], options: { nodes: number; weeks: number }): Promise<void> {
  for (const variant of chosen.flatMap(variantsOf)) {
    if (!needsCatalogue(variant) || variant.game.generated.dailies[choiceName(variant)]) continue;
    const weeks = intoWeeks(wonDeals(variant, options.weeks * DAYS, { nodes: options.nodes, haste: false }));
    const entry = entryOf(weeks);
    writeLines(variant, weeks.flat());
    verify(variant, entry);
    await keep(variant, 'dailies', entry);
  }
}

program
  .command('build')
  .description('make a catalogue for each choice of options that needs one; an interrupted run resumes')
  .argument('<games...>', 'the games to add', gameArgument)
  .option('--weeks <count>', 'how many weeks before the Dailies repeat', wholeNumber(1, 1000), 53)
  .option('--nodes <count>', "the solver's budget for each deal", wholeNumber(1, 1e8), GRADING_NODES)
  .action(build);

program
  .command('verify')
  .description('replay the winning line of every Daily')
  .argument('[games...]', 'all of them by default', gameArgument)
  .action((chosen: Game[]) =>
    (chosen.length > 0 ? chosen : games).flatMap(variantsOf).forEach((variant) => verify(variant)),
  );

await program.parseAsync();
