import type { Board } from './board.ts';
import { makeMove, type Move } from './move.ts';
import { runLength } from './refusal.ts';
import { pilesOf, type Variant } from './variant.ts';

/** Whether cards move singly but gaps stay open for any card, so that a run can be ferried through them. */
export function ferriesRuns({ rules: { tableau } }: Variant): boolean {
  return tableau.run === null && tableau.gap === 'any' && tableau.refill === null;
}

/** How many cards of a pile lie in order, ready to be ferried. */
export function ferriable(board: Board, pile: number): number {
  const { variant } = board;
  return ferriesRuns(variant) && pile >= variant.firstTableau ? runLength(board, pile, variant.build) : 0;
}

/** Each gap doubles the length of the run that can be ferried. */
export function gapsNeeded(count: number): number {
  return Math.ceil(Math.log2(count));
}

export function gapsBeside(board: Board, destination: number): number[] {
  return pilesOf(board.variant, 'tableau').filter((pile) => pile !== destination && board.sizes[pile] === 0);
}

/** The single moves that carry a run through the gaps, of which there must be enough. */
export function ferry(from: number, to: number, count: number, gaps: readonly number[]): Move[] {
  if (count === 1) return [makeMove(from, to)];
  const [gap, ...others] = gaps;
  const parked = Math.max(1, count - 2 ** others.length);
  return [
    ...ferry(from, gap, parked, others),
    ...ferry(from, to, count - parked, others),
    ...ferry(gap, to, parked, others),
  ];
}
