import { gradeDeal } from '../coach/grade.ts';
import { adviserAtHand } from '../hint/at-hand.ts';
import { hint as findHint } from '../hint/hint.ts';
import { formatMove } from '../core/model/move.ts';
import { formatMoves } from '../record/format.ts';
import type { Position } from '../core/model/position.ts';
import type { Variant } from '../core/rules/variant.ts';
import * as solver from '../solver/solve.ts';
import { wordHint } from '../wording/hint.ts';
import { unknownCardsText } from '../wording/unknown.ts';
import { inWords } from '../wording/message.ts';
import { kernelOf } from './attempt.ts';
import type { Attempt, Budget, Grade, Hint, Solution } from './types.ts';

/** One useful move, found without looking at what the player has not seen. */
export function hint(attempt: Attempt): Hint {
  const kernel = kernelOf(attempt);
  const found = findHint(adviserAtHand(kernel.variant), kernel);
  const text = inWords(wordHint(kernel.position, found));
  return { move: found.move === null ? null : formatMove(kernel.variant, found.move), text };
}

function written(variant: Variant, { verdict, moves, nodes, ms }: solver.Solution): Solution {
  return { verdict, moves: formatMoves(variant, moves), nodes, ms };
}

/** The answer for a position that cannot be searched, or null for one that can. */
function unsearchable(position: Position): Solution | null {
  const reason = unknownCardsText(position, 'record');
  return reason === null ? null : { verdict: 'unknown', moves: [], nodes: 0, ms: 0, reason: inWords(reason) };
}

/** Whether the position now can be won, with every card known. It holds the thread until it has an answer. */
export function solve(attempt: Attempt, budget: Budget = {}): Solution {
  const { variant, position } = kernelOf(attempt);
  return unsearchable(position) ?? written(variant, solver.solve(position, budget));
}

/** As `solve`, but other work runs meanwhile, and the signal ends the search with the verdict `unknown`. */
export async function solveAsync(
  attempt: Attempt,
  budget: Budget & { readonly signal?: AbortSignal } = {},
): Promise<Solution> {
  const { variant, position } = kernelOf(attempt);
  return unsearchable(position) ?? written(variant, await solver.solveAsync(position, budget));
}

/** How hard the attempt's start is, whatever has been played since. Null where no win is found, or a card is `??`. */
export function grade(attempt: Attempt): Grade | null {
  const { start, unknownPiles } = kernelOf(attempt);
  return unknownPiles.length > 0 ? null : gradeDeal(adviserAtHand(start.variant), start);
}
