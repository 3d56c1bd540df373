// Tunes a game's solver weights: `npx tsx scripts/tune.ts great-wheel --nodes 50000 --pairs 500`.
// It solves each deal twice, with every weight nudged one way and then the other, and moves towards the quicker.
import { Command, Argument } from 'commander';
import { ROWS, type Row } from '../bench/solver-rows.ts';
import type { Weights } from '../src/core/rules/game.ts';
import { jitter } from '../src/solver/jitter.ts';
import { REFILL_WEIGHTS } from '../src/solver/refilling/guide.ts';
import { ANNEAL_WEIGHTS } from '../src/solver/rotating/anneal.ts';
import { solve } from '../src/solver/solve.ts';
import { weightsFor } from '../src/solver/weights.ts';

/** Far from the deals that the benchmark measures. */
const FIRST_DEAL = 1_000_000;
/** Natural logarithms of a weight: how far it is nudged, and how far it moves when one try takes twice the other's nodes. */
const NUDGE = 0.4;
const RATE = 0.02;
/** An undecided deal counts as this many budgets, and no deal as less than this part of one. */
const UNDECIDED = 3;
const EASY = 0.1;

function effort(row: Row, number: number, solver: Weights, budget: number): number {
  const { game } = row.variant;
  const variant = { ...row.variant, game: { ...game, weights: { ...game.weights, solver: { usual: solver } } } };
  const { verdict, nodes } = solve({ ...row.position(row.variant, number), variant }, { nodes: budget });
  return Math.log2(EASY + (verdict === 'unknown' ? UNDECIDED : nodes / budget));
}

function scaled(weights: Weights, signs: readonly number[], amount: number): Weights {
  return Object.fromEntries(
    Object.entries(weights).map(([name, value], index) => [name, value * Math.exp(signs[index] * amount)]),
  );
}

function tune(row: Row, budget: number, pairs: number): void {
  const { rotations, tableau } = row.variant.rules;
  const usual = rotations > 0 ? ANNEAL_WEIGHTS : tableau.refill?.from.includes('waste') ? REFILL_WEIGHTS : {};
  let weights: Weights = weightsFor(row.variant, usual);
  for (let pair = 1; pair <= pairs; pair++) {
    const vary = jitter(pair);
    const signs = Object.keys(weights).map(() => Math.sign(vary()));
    const [up, down] = [NUDGE, -NUDGE].map((nudge) =>
      effort(row, FIRST_DEAL + pair, scaled(weights, signs, nudge), budget),
    );
    weights = scaled(weights, signs, (down - up) * RATE);
    if (pair % 100 !== 0 && pair < pairs) continue;
    const rounded = Object.entries(weights).map(([name, value]) => `${name}: ${Number(value.toPrecision(2))}`);
    console.log(`after ${pair}: { ${rounded.join(', ')} }`);
  }
}

new Command('tune')
  .addArgument(new Argument('<row>', "the benchmark's row").choices(ROWS.map(({ name }) => name)))
  .option('--nodes <count>', 'the budget for a deal', Number, 50_000)
  .option('--pairs <count>', 'how many deals', Number, 500)
  .action((name: string, { nodes, pairs }: { nodes: number; pairs: number }) => {
    for (const row of ROWS) if (row.name === name) tune(row, nodes, pairs);
  })
  .parse();
