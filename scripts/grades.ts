// Measures where Medium and Hard begin, for every choice of a game's options. docs/deals.md describes the grade.

import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { variantsOf } from '../src/core/rules/variant.ts';
import type { Game } from '../src/core/rules/game.ts';
import { GRADING_NODES, limitsFrom } from '../src/coach/grade.ts';
import { keep } from './deals/generated.ts';
import { gameArgument } from './deals/script.ts';
import { wonDeals } from './deals/won-deals.ts';

async function measureLimits(chosen: Game[], { deals }: { deals: number }): Promise<void> {
  for (const variant of chosen.flatMap(variantsOf)) {
    const sample = wonDeals(variant, deals, { nodes: GRADING_NODES, haste: true });
    const limits = limitsFrom(sample.map(({ difficulty }) => difficulty));
    await keep(variant, 'grades', limits);
  }
}

await new Command('tsx scripts/grades.ts')
  .description('measure the limits of the grades into the game’s generated.json; an interrupted run resumes')
  .argument('<games...>', 'the games to measure', gameArgument)
  .option('--deals <count>', 'how many won deals make a sample', wholeNumber(3, 10_000), 60)
  .action(measureLimits)
  .parseAsync();
