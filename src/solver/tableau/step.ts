import type { Board } from '../../core/model/board.ts';
import type { Card } from '../../core/model/card.ts';
import { DRAW, countOf, destinationOf, makeMove, sourceOf, type Move } from '../../core/model/move.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { foundationRefusal } from '../../core/rules/refusal.ts';
import { spacesBeside, supermove } from '../../core/play/supermove.ts';
import { NO_PILE } from '../../core/rules/variant.ts';
import type { Step, Walker } from '../search/space.ts';

// Bits 0-19 of a step hold a move, and 20-28 how many draws come before it.
const DRAWS_SHIFT = 20;
const MOVE_MASK = (1 << DRAWS_SHIFT) - 1;
const DRAWS_MASK = 511;
/** Set where the card that the move uncovers then goes home. */
export const THEN_HOME = 1 << 29;
/** Set where the move's cards go one at a time, by way of the gaps. */
export const FERRIED = 1 << 30;

export function afterDraws(draws: number, move: Move): Step {
  return move | (draws << DRAWS_SHIFT);
}

/** The first foundation that takes the card, or `NO_PILE`. */
export function homeFor(board: Board, card: Card): number {
  const { firstFoundation, firstTableau } = board.variant;
  for (let pile = firstFoundation; pile < firstTableau; pile++) {
    if (foundationRefusal(board, pile, card) === LEGAL) return pile;
  }
  return NO_PILE;
}

export function playStep(walker: Walker, step: Step): void {
  for (let draws = (step >> DRAWS_SHIFT) & DRAWS_MASK; draws > 0; draws--) walker.make(DRAW);
  const move = step & MOVE_MASK;
  if (step & FERRIED) {
    const to = destinationOf(move);
    for (const single of supermove(sourceOf(move), to, countOf(move), spacesBeside(walker.board, to)))
      walker.make(single);
  } else walker.make(move);
  if (step & THEN_HOME) {
    const pile = sourceOf(step);
    walker.make(makeMove(pile, homeFor(walker.board, walker.board.exposed(pile))));
  }
}
