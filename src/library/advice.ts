import { hint as findHint } from '../hint/hint.ts';
import { formatMove } from '../core/model/move.ts';
import { formatMoves } from '../record/format.ts';
import type { Variant } from '../core/rules/variant.ts';
import * as solver from '../solver/solve.ts';
import { kernelOf } from './attempt.ts';
import type { Attempt, Budget, Hint, Solution } from './types.ts';

/** One useful move, found without looking at what the player has not seen. */
export function hint(attempt: Attempt): Hint {
  const kernel = kernelOf(attempt);
  const { move, text } = findHint(kernel);
  return { move: move === null ? null : formatMove(kernel.variant, move), text };
}

function written(variant: Variant, { verdict, moves, nodes, ms }: solver.Solution): Solution {
  return { verdict, moves: formatMoves(variant, moves), nodes, ms };
}

/** Whether the position now can be won, with every card known. It holds the thread until it has an answer. */
export function solve(attempt: Attempt, budget: Budget = {}): Solution {
  const { variant, position } = kernelOf(attempt);
  return written(variant, solver.solve(position, budget));
}

/** As `solve`, but other work runs meanwhile, and the signal ends the search with the verdict `unknown`. */
export async function solveAsync(
  attempt: Attempt,
  budget: Budget & { readonly signal?: AbortSignal } = {},
): Promise<Solution> {
  const { variant, position } = kernelOf(attempt);
  return written(variant, await solver.solveAsync(position, budget));
}
