import { PILE_BITS, type Board } from './board.ts';
import { builds } from './build.ts';
import { FACES, KING, SUITS, faceOf, isFaceDown, makeCard, suitOf, type Card } from './card.ts';
import { LEGAL } from './refusal-codes.ts';
import { foundationRefusal, liftable } from './refusal.ts';
import { NO_PILE } from './variant.ts';

// A pretence in the player's favour: a card, once exposed, stays free to be built on, by any number of cards at once,
// and so does a gap. Every card that real moves can shift is shifted here too, so progress that is out of reach here is
// out of reach for good. This settles at a glance positions that have millions of harmless shuffles.

/** By face: whether there is somewhere to put it, and whether it can be lifted. */
const placeable = new Uint8Array(FACES);
const reached = new Uint8Array(FACES);
/** By place on the board. */
const shifted = new Uint8Array(64 << PILE_BITS);

function fitsFoundation(board: Board, card: Card): boolean {
  const { firstFoundation, firstTableau, rules } = board.variant;
  if (rules.foundationMoves === 'collect') return false;
  for (let pile = firstFoundation; pile < firstTableau; pile++) {
    if (foundationRefusal(board, pile, card) === LEGAL) return true;
  }
  return false;
}

/** Exposes the last of a pile's first `size` cards, or its gap. Says whether that might be progress. */
function expose(board: Board, pile: number, size: number): boolean {
  const { variant } = board;
  if (size === 0) {
    const { gap } = variant.rules.tableau;
    if (gap === 'any') placeable.fill(1);
    if (gap === 'king') for (const suit of SUITS) placeable[makeCard(KING, suit)] = 1;
    return variant.refillFrom.some((source) => board.sizes[source] > 0);
  }
  const card = board.cardAt(pile, size - 1);
  offerBase(board, card);
  return isFaceDown(card) || fitsFoundation(board, card);
}

function offerBase({ variant }: Board, card: Card): void {
  for (const face of variant.build.followers[faceOf(card)]) placeable[face] = 1;
}

/** Shifts every card that can be shifted, and says whether that might make progress. */
function unravel(board: Board): boolean {
  const { variant, sizes } = board;
  const first = variant.rules.foundationMoves === 'return' ? variant.firstFoundation : variant.firstTableau;
  for (let pile = first; pile < sizes.length; pile++) {
    shifted.fill(0, pile << PILE_BITS, (pile << PILE_BITS) + sizes[pile]);
    if (pile >= variant.firstTableau && expose(board, pile, sizes[pile])) return true;
  }
  for (let changed = true; changed;) {
    changed = false;
    for (let pile = first; pile < sizes.length; pile++) {
      const run = pile >= variant.firstTableau && variant.run;
      for (let index = sizes[pile] - 1; index >= 0; index--) {
        const card = board.cardAt(pile, index);
        const at = (pile << PILE_BITS) + index;
        reached[faceOf(card)] = 1;
        if (!shifted[at] && placeable[faceOf(card)]) {
          shifted[at] = 1;
          changed = true;
          // Cards that come back can only be bases: to better the best count, a new card must fit a foundation as it is.
          if (pile < variant.firstTableau) offerBase(board, card);
          else if (expose(board, pile, index)) return true;
        }
        if (shifted[at] || index === 0) continue;
        const lower = board.cardAt(pile, index - 1);
        if (!run || isFaceDown(lower) || !builds(run, lower, card)) break;
      }
    }
  }
  return false;
}

function mightCollect({ variant: { rules, run } }: Board): boolean {
  if (rules.foundationMoves !== 'collect') return false;
  const ranks = SUITS.map((suit) => reached.filter((found, face) => found && suitOf(face) === suit).length);
  return !run || rules.foundations.some(({ build, size }) => build.suit !== 'same' || Math.max(...ranks) >= size);
}

/**
 * True only if no card moves can make progress; false says nothing. `inHand` holds every card that is exposed on the
 * waste, or that draws can expose there.
 */
export function isDeadEnd(board: Board, bestHome: number, inHand: readonly Card[]): boolean {
  const { variant, sizes } = board;
  if (board.home < bestHome) return false;
  if (variant.rules.foundationMoves === 'transfer') {
    for (let pile = variant.firstFoundation; pile < variant.firstTableau; pile++) {
      if (liftable(board, pile) > 0 && fitsFoundation(board, board.exposed(pile))) return false;
    }
  }
  placeable.fill(0);
  reached.fill(0);
  if (unravel(board) || mightCollect(board)) return false;
  const plays = (card: Card): boolean => placeable[faceOf(card)] > 0 || fitsFoundation(board, card);
  const { reserve } = variant;
  return !inHand.some(plays) && !(reserve !== NO_PILE && sizes[reserve] > 0 && plays(board.exposed(reserve)));
}
