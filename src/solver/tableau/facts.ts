import type { Board } from '../../core/model/board.ts';
import type { Variant } from '../../core/rules/variant.ts';

/** Whether cards are still to be dealt on to the piles, so that it matters which pile is which. */
export function dealsToTableau({ variant, sizes }: Board): boolean {
  return variant.rules.stock?.to === 'tableau' && sizes[variant.stock] > 0;
}

/** Whether a draw changes nothing but which card of the waste can be played. */
export function drawsApart({ rules: { stock, tableau } }: Variant): boolean {
  return (
    stock?.to === 'waste' &&
    !tableau.closedWhileStock &&
    (tableau.refill?.from ?? []).every((from) => from === 'reserve')
  );
}

/**
 * Whether whatever is built moves as a run, and two cards take either the same cards or none in common.
 * Then it hardly matters on which of two such cards a run lies.
 */
export function hasMirrorRuns(variant: Variant): boolean {
  const { tableau, foundationMoves } = variant.rules;
  const { build, run } = tableau;
  return (
    drawsApart(variant) &&
    variant.rules.cells === 0 &&
    (foundationMoves === 'none' || foundationMoves === 'return') &&
    build.suit === 'alternate' &&
    run?.suit === build.suit &&
    run.wrap === build.wrap &&
    [build, run].every(({ steps }) => steps.length === 1 && steps[0] === -1)
  );
}
