// Measures where Medium and Hard begin, for every choice of a game's options. docs/coach.md describes the grade.

import { Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { variantsOf } from '../src/core/variant.ts';
import type { Game } from '../src/core/vocabulary.ts';
import { variantName } from '../src/games/grades.ts';
import { GRADING_NODES, limitsFrom } from '../src/solver/grade.ts';
import { inProject, updateJson } from './deals/files.ts';
import { gameArgument } from './deals/script.ts';
import { wonDeals } from './deals/won-deals.ts';

async function measureLimits(chosen: Game[], { deals }: { deals: number }): Promise<void> {
  for (const variant of chosen.flatMap(variantsOf)) {
    const sample = wonDeals(variant, deals, { nodes: GRADING_NODES, hint: true });
    const limits = limitsFrom(sample.map(({ difficulty }) => difficulty));
    await updateJson<object>(inProject('src/games/grades.json'), (all) => ({ ...all, [variantName(variant)]: limits }));
  }
}

await new Command('tsx scripts/grades.ts')
  .description('measure the limits of the grades into src/games/grades.json; an interrupted run resumes')
  .argument('<games...>', 'the games to measure', gameArgument)
  .option('--deals <count>', 'how many won deals make a sample', wholeNumber(3, 10_000), 30)
  .action(measureLimits)
  .parseAsync();
