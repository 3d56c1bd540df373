import { Board } from '../../core/model/board.ts';
import { faceOf, identityOf } from '../../core/model/card.ts';
import { REFILLED } from '../../core/model/journal.ts';
import { countOf, destinationOf, isCardMove, sourceOf, type Move } from '../../core/model/move.ts';
import type { Position } from '../../core/model/position.ts';
import { apply } from '../../core/rules/apply.ts';
import { legalMoves } from '../../core/rules/legal-moves.ts';
import { isFoundation } from '../../core/rules/variant.ts';

/** What happens to each card in at least one line of play, by the card's identity. */
export interface Fates {
  readonly moved: ReadonlySet<number>;
  readonly home: ReadonlySet<number>;
}

/** Like the board's own hash, piles of a kind may change places; unlike it, this one tells twins apart. */
function keyOf(board: Board): number {
  const { variant, sizes } = board;
  const inPlace = variant.rules.stock?.to === 'tableau' && sizes[variant.stock] > 0;
  let low = board.rotations;
  let high = 0;
  for (let pile = 0; pile < sizes.length; pile++) {
    const { kind, ordinal } = variant.piles[pile];
    const salt = inPlace ? pile : pile - ordinal;
    let one = salt + 0x243f6a88;
    let other = salt + 0x13198a2e;
    for (let index = 0; index < sizes[pile]; index++) {
      // A card that cannot leave its foundation is as good as its twin.
      const settled = kind === 'foundation' && variant.piles[pile].take === 'nothing';
      const card = settled ? faceOf(board.cardAt(pile, index)) : board.cardAt(pile, index);
      one = Math.imul(one ^ (one >>> 15) ^ card, 0x85ebca6b);
      other = Math.imul((other ^ (other >>> 13)) + card, 0x7feb352d);
    }
    low = (low + Math.imul(one ^ (one >>> 16), 0xc2b2ae35)) | 0;
    high = (high + Math.imul(other ^ (other >>> 16), 0x846ca68b)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * Plays out every line from a position, with no pruning, and tells what became of the cards. Null if some line brings
 * home all the cards that the position holds, or if there are more positions than the limit.
 */
export function surveyLines(position: Position, limit: number): Fates | null {
  const { variant } = position;
  const board = new Board(position);
  const total = position.piles.reduce((sum, pile) => sum + pile.length, 0);
  const fates = { moved: new Set<number>(), home: new Set<number>() };
  const seen = new Set([keyOf(board)]);
  const pending: { mark: number; move: Move }[] = [];
  const note = (move: Move): void => {
    const from = sourceOf(move);
    for (let index = board.sizes[from] - countOf(move); index < board.sizes[from]; index++) {
      fates.moved.add(identityOf(board.cardAt(from, index)));
    }
    if (isFoundation(variant, destinationOf(move))) fates.home.add(identityOf(board.exposed(from)));
  };
  const noteCollected = (): void => {
    for (const pile of variant.foundationPiles) {
      for (let index = 0; index < board.sizes[pile]; index++) {
        fates.moved.add(identityOf(board.cardAt(pile, index)));
        fates.home.add(identityOf(board.cardAt(pile, index)));
      }
    }
  };
  const noteRefill = (mark: number): void => {
    for (const { kind, to } of board.changesSince(mark)) {
      if (kind !== 'refilled') continue;
      for (let index = 0; index < board.sizes[to]; index++) fates.moved.add(identityOf(board.cardAt(to, index)));
    }
  };
  while (seen.size <= limit) {
    const { mark, home } = board;
    for (const move of legalMoves(board)) {
      if (isCardMove(move)) note(move);
      apply(board, move);
      if (board.home === total) return null;
      if (board.home > home + 1) noteCollected();
      if (board.changedBy(REFILLED, mark)) noteRefill(mark);
      const { size } = seen;
      if (seen.add(keyOf(board)).size > size) pending.push({ mark, move });
      board.rewind(mark);
    }
    const next = pending.pop();
    if (!next) return fates;
    board.rewind(next.mark);
    apply(board, next.move);
  }
  return null;
}
