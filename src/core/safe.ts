import type { Board } from './board.ts';
import { FACES, faceOf, rankOf, suitOf, type Face } from './card.ts';
import { makeMove, type Move } from './move.ts';
import { LEGAL } from './refusal-codes.ts';
import { foundationRefusal } from './refusal.ts';
import { NO_PILE, foundationAt } from './variant.ts';

// Each rule here is argued in the same way. Take any win from the position, and play it again with the card already
// home: skip that card's moves, and send home whatever was to be put on it. The rule's conditions make sure that this
// can be done, and that no other card notices.

function homeFor(board: Board, face: Face): number {
  const { firstFoundation, firstTableau } = board.variant;
  for (let pile = firstFoundation; pile < firstTableau; pile++) {
    if (foundationRefusal(board, pile, face) === LEGAL) return pile;
  }
  return NO_PILE;
}

/** Counted from the foundations, so that no face-down card is looked at. */
function copiesOut(board: Board, face: Face): number {
  const { variant, sizes } = board;
  let copies = variant.rules.pack.copies;
  for (let pile = variant.firstFoundation; pile < variant.firstTableau; pile++) {
    if (sizes[pile] === 0) continue;
    if (foundationAt(variant, pile).group.build.suit === 'same' && suitOf(board.exposed(pile)) !== suitOf(face))
      continue;
    for (let index = 0; index < sizes[pile]; index++) if (faceOf(board.cardAt(pile, index)) === face) copies--;
  }
  return copies;
}

/** Whether a place on the foundations waits for each of that many copies, and no other card can take it. */
function isAwaited(board: Board, face: Face, copies: number): boolean {
  const { variant, sizes } = board;
  let places = 0;
  for (let pile = variant.firstFoundation; pile < variant.firstTableau && places < copies; pile++) {
    if (foundationRefusal(board, pile, face) !== LEGAL) continue;
    // Where colours alternate, the other suit of the colour competes for all but the last two places.
    const { build, size } = foundationAt(variant, pile).group;
    if (build.suit === 'same' || size - sizes[pile] <= 2) places++;
  }
  return places >= copies;
}

const examined = new Uint8Array(FACES);

/**
 * Whether every copy of the face can go straight home, and likewise all that could be built on it, and on those.
 * Then no twin is robbed of a place, and none of these cards is needed as a base. Where cards may come back from a
 * foundation, one that is home might yet be a base, so what builds on it is examined too.
 */
function isSpare(board: Board, face: Face): boolean {
  if (examined[face]) return true;
  examined[face] = 1;
  const { rules, build } = board.variant;
  const copies = copiesOut(board, face);
  if (copies === 0 && rules.foundationMoves !== 'return') return true;
  if (!isAwaited(board, face, copies)) return false;
  if (rules.tableau.closedOnBase && rankOf(face) === board.dealtBase) return true;
  return build.followers[face].every((follower) => isSpare(board, follower));
}

/**
 * For a suit built from both ends. Once its two foundations have met, one card of each rank is left, and whatever
 * could be built on this one is next on a foundation in its turn. With `wrap` that chain runs on from King to Ace,
 * so the other foundation must be finished. With `transfer`, foundations that have just met can slide to take any
 * rank, which a card played would end, so they must have crossed.
 */
function hasMet(board: Board, home: number): boolean {
  const { variant, sizes } = board;
  const { suit, group } = foundationAt(variant, home);
  let other = variant.firstFoundation;
  while (other === home || foundationAt(variant, other).suit !== suit) other++;
  if (variant.rules.tableau.build.wrap) return sizes[other] === group.size;
  return sizes[home] + sizes[other] >= group.size + (variant.rules.foundationMoves === 'transfer' ? 1 : 0);
}

/** Whether the exposed card can leave early without changing which cards turn up later. */
function leavesQuietly(board: Board, pile: number): boolean {
  const { variant, sizes } = board;
  const { stock } = variant.rules;
  // The first rotation buries the card; a second could bring it up from the bottom in place of another.
  if (board.rotations > 1) return false;
  if (pile >= variant.firstTableau) return sizes[pile] > 1 || variant.refillFrom.every((from) => sizes[from] === 0);
  // A card gone from a reserve or waste shifts every later refill, and every later draw of three.
  return pile === variant.waste && stock?.to === 'waste' && stock.count === 1 && !variant.refillFrom.includes(pile);
}

/** A move to a foundation that cannot cost the game, or null. It depends on no face-down card. */
export function safeMove(board: Board): Move | null {
  const { variant, sizes } = board;
  if (variant.rules.foundationMoves === 'collect') return null;
  for (let pile = 0; pile < sizes.length; pile++) {
    if (sizes[pile] === 0 || !leavesQuietly(board, pile)) continue;
    const face = faceOf(board.exposed(pile));
    const home = homeFor(board, face);
    if (home === NO_PILE) continue;
    examined.fill(0);
    if (variant.rules.rotations > 0 ? hasMet(board, home) : isSpare(board, face)) return makeMove(pile, home);
  }
  return null;
}
